package sim

import (
	"math"
	"math/bits"
)

// MaxAmount is where gold, damage and HP stop growing. Amounts are never
// negative, and the functions here saturate instead of wrapping.
const MaxAmount int64 = math.MaxInt64

// Add gives a + b, or MaxAmount if that is larger.
func Add(a, b int64) int64 {
	if sum := a + b; sum >= 0 {
		return sum
	}
	return MaxAmount
}

// Mul gives a × b, or MaxAmount if that is larger.
func Mul(a, b int64) int64 {
	high, low := bits.Mul64(uint64(a), uint64(b))
	if high != 0 || low > math.MaxInt64 {
		return MaxAmount
	}
	return int64(low)
}

// MulDiv gives ⌊a × b / divisor⌋ exactly, or MaxAmount if that is larger.
func MulDiv(a, b, divisor int64) int64 {
	high, low := bits.Mul64(uint64(a), uint64(b))
	if high >= uint64(divisor) {
		return MaxAmount
	}
	quotient, _ := bits.Div64(high, low, uint64(divisor))
	return int64(min(quotient, math.MaxInt64))
}

// Pow gives base to a power of 0 or more, or MaxAmount if that is larger.
func Pow(base int64, exponent int) int64 {
	result := int64(1)
	for ; exponent > 0; exponent >>= 1 {
		if exponent&1 == 1 {
			result = Mul(result, base)
		}
		base = Mul(base, base)
	}
	return result
}

// Sqrt gives ⌊√n⌋.
func Sqrt(n int64) int64 {
	if n < 2 {
		return n
	}
	// Newton's method falls towards the root from any start above it.
	root := uint64(1) << ((bits.Len64(uint64(n)) + 1) / 2)
	for {
		next := (root + uint64(n)/root) / 2
		if next >= root {
			return int64(root)
		}
		root = next
	}
}
