package ui

// HideTooltip takes back whatever tooltip this frame has asked for so far.
func (u *UI) HideTooltip() { u.tooltip = tooltip{} }
