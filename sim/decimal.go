package sim

import (
	"fmt"
	"strconv"
	"strings"
)

// Decimal is an exact number with six decimal places, counted in millionths.
// It lets a rules file say 0.02 or 89.9 without floating point.
type Decimal int64

const (
	// One is the Decimal 1.
	One Decimal = 1_000_000
	// Certain is a chance of 100 percent.
	Certain = 100 * One

	decimalPlaces = 6
)

// Times gives ⌊amount × d⌋, saturating. Neither may be negative.
func (d Decimal) Times(amount int64) int64 { return MulDiv(amount, int64(d), int64(One)) }

// PercentOf gives ⌊amount × d / 100⌋, saturating. Neither may be negative.
func (d Decimal) PercentOf(amount int64) int64 { return MulDiv(amount, int64(d), int64(Certain)) }

// String gives the shortest exact form, such as "89.9" or "3".
func (d Decimal) String() string {
	if d < 0 {
		return "-" + (-d).String()
	}
	text := fmt.Sprintf("%d.%06d", int64(d/One), int64(d%One))
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}

// MarshalText gives the same form as String.
func (d Decimal) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads digits with up to six decimal places. It never rounds.
func (d *Decimal) UnmarshalText(text []byte) error {
	whole, fraction, _ := strings.Cut(strings.ReplaceAll(string(text), "_", ""), ".")
	fraction = strings.TrimRight(fraction, "0")
	if len(fraction) <= decimalPlaces && strings.Trim(whole, "+-") != "" {
		digits := whole + fraction + strings.Repeat("0", decimalPlaces-len(fraction))
		if n, err := strconv.ParseInt(digits, 10, 64); err == nil {
			*d = Decimal(n)
			return nil
		}
	}
	return fmt.Errorf("%q is not a plain number with at most %d decimal places", text, decimalPlaces)
}
