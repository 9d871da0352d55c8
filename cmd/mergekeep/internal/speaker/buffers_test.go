package speaker

import "testing"

func TestAMacGetsTheBuffersThatOtoAsksFor(t *testing.T) {
	const count, leastBytes = 4, 12_288 // from oto's driver_darwin.go
	device, player := buffers("darwin")
	if each := bytesIn(device) / count; each < leastBytes || bytesIn(player) <= each {
		t.Errorf("each of the device's buffers has %d bytes, and the player's %d", each, bytesIn(player))
	}
}
