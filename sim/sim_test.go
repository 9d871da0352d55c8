package sim_test

import (
	"flag"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"mergekeep/sim"
)

// Property tests repeat exactly, unless -rapid.seed is given.
func init() { _ = flag.Set("rapid.seed", "1") }

func saturated(n *big.Int) int64 {
	if !n.IsInt64() {
		return sim.MaxAmount
	}
	return n.Int64()
}

func TestAmountsMatchExactArithmeticOrSaturate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := rapid.Int64Min(0).Draw(t, "a"), rapid.Int64Min(0).Draw(t, "b")
		divisor, exponent := rapid.Int64Min(1).Draw(t, "divisor"), rapid.IntRange(0, 70).Draw(t, "exponent")
		bigA, bigB := big.NewInt(a), big.NewInt(b)
		product := new(big.Int).Mul(bigA, bigB)
		for _, c := range []struct {
			name string
			got  int64
			want *big.Int
		}{
			{"Add", sim.Add(a, b), new(big.Int).Add(bigA, bigB)},
			{"Mul", sim.Mul(a, b), product},
			{"MulDiv", sim.MulDiv(a, b, divisor), new(big.Int).Div(product, big.NewInt(divisor))},
			{"Pow", sim.Pow(a, exponent), new(big.Int).Exp(bigA, big.NewInt(int64(exponent)), nil)},
			{"Sqrt", sim.Sqrt(a), new(big.Int).Sqrt(bigA)},
		} {
			if c.got != saturated(c.want) {
				t.Errorf("%s = %d, want %v", c.name, c.got, c.want)
			}
		}
	})
}

func TestDecimalsReadExactlyOrNotAtAll(t *testing.T) {
	for text, want := range map[string]sim.Decimal{"89.9": 89_900_000, "0.02": 20_000, "3": 3_000_000, "-0.000001": -1, "0": 0} {
		var got sim.Decimal
		if err := got.UnmarshalText([]byte(text)); err != nil || got != want || got.String() != text {
			t.Errorf("%s read as %d (%v) and prints as %s", text, got, err, got)
		}
	}
	for _, text := range []string{"", "-", "0.0000001", "1,5", "1.-5", "1e3", "99999999999999"} {
		if err := new(sim.Decimal).UnmarshalText([]byte(text)); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestStreamIsSplitMix64(t *testing.T) {
	var s sim.Stream
	for _, want := range []uint64{0xe220a8397b1dcdaf, 0x6e789e6aa1b965f4, 0x06c45d188009454f} {
		if got := s.Uint64(); got != want {
			t.Errorf("got %#x, want %#x", got, want)
		}
	}
}

func TestStreamsDifferBySeedAndPurpose(t *testing.T) {
	seen := map[sim.Stream]bool{}
	for seed := range uint64(100) {
		for _, purpose := range []string{"", "a", "b", "ab", "ba"} {
			seen[sim.NewStream(seed, purpose)] = true
		}
	}
	if len(seen) != 500 {
		t.Errorf("500 streams had %d different states", len(seen))
	}
}

func TestDrawsCoverTheirRangeAndKeepTheirOdds(t *testing.T) {
	const draws = 100_000
	s := sim.NewStream(1, "test")
	between, picked := map[int]int{}, map[int]int{}
	for range draws {
		between[s.Between(3, 6)]++
		picked[s.Pick([]sim.Decimal{75 * sim.One, 0, 25 * sim.One})]++
		if s.Chance(0) || !s.Chance(sim.Certain) {
			t.Fatal("a sure thing went the other way")
		}
	}
	for _, count := range []int{between[3], between[4], between[5], between[6], picked[2]} {
		if count < 24_400 || count > 25_600 || picked[1] > 0 {
			t.Fatalf("between %v, picked %v", between, picked)
		}
	}
}

func TestHashSeesEveryFieldAndWhereSlicesEnd(t *testing.T) {
	type state struct {
		On   bool
		A, B []int
		Pair [2]struct{ N uint8 }
	}
	seen, hasher := map[sim.Hash]bool{}, sim.NewHasher[state]()
	states := []state{{}, {On: true}, {A: []int{0}}, {B: []int{0}}, {A: []int{1, 2}}, {A: []int{2, 1}}, {Pair: [2]struct{ N uint8 }{1: {1}}}}
	for _, s := range states {
		seen[hasher.Sum(&s, 1)] = true
	}
	if len(seen) != len(states) {
		t.Errorf("%d states gave %d hashes", len(states), len(seen))
	}
	if hasher.Sum(&state{A: []int{}}, 1) != hasher.Sum(&state{}, 1) {
		t.Error("an empty slice and a nil one differ")
	}
}

func TestStateAddedForALaterLogicLeavesOldHashesAlone(t *testing.T) {
	type enemy struct{ HP, Speed int }
	type released struct{ Enemies []enemy }
	type shielded struct {
		HP     int
		Shield int `since:"2"`
		Speed  int
	}
	type grown struct {
		Relics  []uint8 `since:"3"`
		Enemies []shielded
	}
	want := sim.NewHasher[released]().Sum(&released{[]enemy{{5, 7}}}, 1)
	hasher := sim.NewHasher[grown]()
	bare := grown{Enemies: []shielded{{5, 0, 7}}}
	withShield := grown{Enemies: []shielded{{5, 3, 7}}}
	withRelic := grown{Enemies: bare.Enemies, Relics: []uint8{1}}
	if got := hasher.Sum(&withShield, 1); got != want || hasher.Sum(&withRelic, 1) != want {
		t.Errorf("under logic 1 the hash became %v, and was %v", got, want)
	}
	if hasher.Sum(&withShield, 2) == hasher.Sum(&bare, 2) || hasher.Sum(&withRelic, 2) != hasher.Sum(&bare, 2) {
		t.Error("logic 2 must see the shield, and not the relic")
	}
	if hasher.Sum(&withRelic, 3) == hasher.Sum(&bare, 3) {
		t.Error("logic 3 does not see the relic")
	}
}

// The expected hash is worked out word by word, as the first release did it.
func TestHashTakesInEveryKindOfNumberAsOneSignedWord(t *testing.T) {
	type numbers struct {
		A int8
		B int16
		C int32
		D int64
		E uint8
		F uint16
		G uint32
		H uint
		I [1]bool
		J []int
	}
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.Int64().Draw(t, "n")
		state := numbers{int8(n), int16(n), int32(n), n, uint8(n), uint16(n), uint32(n), uint(n), [1]bool{true}, []int{int(n), 7}}
		var want uint64
		for _, word := range []int64{int64(int8(n)), int64(int16(n)), int64(int32(n)), n, n & 0xff, n & 0xffff, n & 0xffffffff, n, 1, 1, 2, n, 7} {
			step := sim.Stream{State: want + uint64(word)}
			want = step.Uint64()
		}
		if got := sim.NewHasher[numbers]().Sum(&state, 1); uint64(got) != want {
			t.Fatalf("got %v, want %016x", got, want)
		}
	})
}

func TestAQuickHashLeavesEarlierLogicsAloneAndSeesAnyOneChange(t *testing.T) {
	type state struct{ Numbers []int64 }
	thorough := sim.NewHasher[state]()
	quick := thorough.QuickFrom(2)
	rapid.Check(t, func(t *rapid.T) {
		s := state{rapid.SliceOfN(rapid.Int64(), 1, 50).Draw(t, "numbers")}
		if quick.Sum(&s, 1) != thorough.Sum(&s, 1) {
			t.Fatal("logic 1 has another hash")
		}
		before := quick.Sum(&s, 2)
		s.Numbers[rapid.IntRange(0, len(s.Numbers)-1).Draw(t, "which")] ^= 1 << rapid.IntRange(0, 63).Draw(t, "bit")
		if uint32(quick.Sum(&s, 2)) == uint32(before) {
			t.Fatal("the low half missed a change")
		}
	})
}
