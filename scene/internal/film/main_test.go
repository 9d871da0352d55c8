package film

import (
	"testing"

	"mergekeep/scene/internal/offscreen/easeltest"
)

func TestMain(m *testing.M) { easeltest.Main(m) }
