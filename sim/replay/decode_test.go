package replay_test

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mergekeep/assets/rules"
	"mergekeep/sim/defense"
	"mergekeep/sim/kind"
	"mergekeep/sim/loot"
	"mergekeep/sim/profile"
	"mergekeep/sim/replay"
)

const head = "mergekeep replay 1\n"

func unpack(r *replay.Replay) []byte {
	return must(io.ReadAll(must(gzip.NewReader(bytes.NewReader(must(replay.Encode(r))[len(head):])))))
}

// pack gives any stream a right checksum, as a forger would.
func pack(stream []byte) []byte {
	file := bytes.NewBufferString(head)
	packer := must(gzip.NewWriterLevel(file, gzip.BestSpeed))
	must(packer.Write(stream))
	must(0, packer.Close())
	return file.Bytes()
}

func block(text string) []byte { return append(binary.AppendUvarint(nil, uint64(len(text))), text...) }

func number(n uint64) []byte { return binary.AppendUvarint(nil, n) }

func small() *replay.Replay {
	r := recorded(defense.Classic, 1, 350)
	chest := loot.Chest{Card: loot.Card{Attribute: kind.Fire, Star: 1}}
	r.Track = replay.Track{
		Paces:   []replay.Pace{{Speed: 1}},
		Reveals: []replay.Reveal{{Prize: replay.Prize{Chests: []replay.Chest{{Chest: chest}}}, Viewing: replay.Viewing{Clicks: []replay.Millis{5}}}},
	}
	return r
}

func TestATruncatedOrAlteredFileIsNeverTakenForAnother(t *testing.T) {
	want := small()
	file := must(replay.Encode(want))
	for i := range file {
		if _, err := replay.Decode(file[:i]); err == nil {
			t.Fatalf("the first %d bytes of %d were accepted", i, len(file))
		}
		altered := slices.Clone(file)
		altered[i] ^= 0x10
		// A few bytes of gzip's header carry no meaning.
		if got, err := replay.Decode(altered); err == nil && !reflect.DeepEqual(got, want) {
			t.Fatalf("a change at byte %d gave another replay", i)
		}
	}
}

func TestHostileFilesAreRefusedWithTheirCause(t *testing.T) {
	summary := func(more string) []byte {
		return block(`{"mode":"siege","logic":1,"ending":"over","rules_hash":"` + replay.HashRules(nil) + `"` + more + `}`)
	}
	sound := slices.Concat(summary(""), block(""))
	reveal := func(text string) []byte { return pack(slices.Concat(sound, []byte{0, 0, 1}, block(text), []byte{0})) }
	padded := block(`{"medal":"merger"}` + strings.Repeat(" ", 1<<20-20))
	for want, file := range map[string][]byte{
		"not a Mergekeep replay":        []byte("\x89PNG\r\n"),
		"newer Mergekeep":               []byte("mergekeep replay 3\nanything"),
		"limit of 16 MiB":               make([]byte, replay.MaxBytes+1),
		"limit of 32 MiB":               pack(slices.Concat(sound, []byte{0, 0, 40}, bytes.Repeat(padded, 40))),
		"limit of 8640000":              pack(summary(`,"ticks":8640001`)),
		"limit of 250000":               pack(slices.Concat(sound, number(1<<62))),
		"limit of 262144":               pack(slices.Concat(summary(""), number(1<<40))),
		"control characters":            pack(summary(`,"name":"\u001b[2J"`)),
		"not a plain word":              pack(summary(`,"mode":"../x"`)),
		"not the ones that it names":    pack(slices.Concat(summary(""), block("x"), []byte{0, 0, 0, 0})),
		"commands are too many, or out": pack(slices.Concat(sound, []byte{1, 9, 0, 1, 0, 0, 0, 0})),
		"past its end":                  pack(slices.Concat(sound, []byte{0, 0, 0, 0, 0})),
		"cut short":                     pack(sound),
		"prize that the game does not":  reveal(`{"chests":[{"card":{"attribute":"fire","star":9}}]}`),
		"shows a prize":                 reveal(`{"chests":[{"card":{"attribute":"fire","star":1}}],"pick":{"slot":3}}`),
		"a reveal's times":              reveal(`{"chests":[{"card":{"attribute":"fire","star":1}}],"pick":{"slot":2,"at":-1}}`),
		"times are out of order":        reveal(`{"medal":"merger","clicks":[2,1]}`),
	} {
		if _, err := replay.Decode(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := replay.Decode(reveal(`{"medal":"merger"}`)); err != nil {
		t.Errorf("the file that the others were made from gave %v", err)
	}
}

func TestWhatALaterReleaseAddsIsNewerAndNeverDamaged(t *testing.T) {
	file := func(versions, reveal string) []byte {
		summary := block(`{"ending":"over","rules_hash":"` + replay.HashRules(nil) + `",` + versions + `}`)
		return pack(slices.Concat(summary, block(""), []byte{0, 0, 1}, block(reveal), []byte{0}))
	}
	for what, newer := range map[string][]byte{
		"a prize":                     file(`"mode":"classic","logic":2`, `{"pet":"dragon"}`),
		"a medal":                     file(`"mode":"quarry","logic":99`, `{"medal":"unheard_of"}`),
		"a theme":                     file(`"mode":"siege","logic":99,"theme":"moon"`, `{"medal":"merger"}`),
		"a medal under a known logic": file(`"mode":"classic","logic":1`, `{"medal":"unheard_of"}`),
		"a skin":                      file(`"mode":"classic","logic":1,"outfit":{"castle":"unheard_of"}`, `{"medal":"merger"}`),
		"a mode's":                    file(`"mode":"chess","logic":1`, `{"queen":true}`),
	} {
		if _, err := replay.Decode(newer); !errors.Is(err, replay.ErrNewer) {
			t.Errorf("%s: got %v", what, err)
		}
	}
	if _, err := replay.Decode(file(`"mode":"classic","logic":1`, `{"pet":"dragon"}`)); err == nil || errors.Is(err, replay.ErrNewer) {
		t.Errorf("the same prize under a known logic gave %v", err)
	}
}

func TestOnlyWhatTheFirstReleaseCannotReadNeedsTheSecondFormat(t *testing.T) {
	for medal, want := range map[profile.Medal]string{profile.FullAlbum: head, profile.Kindred: "mergekeep replay 2\n"} {
		r := small()
		r.Outfit = profile.Outfit{Castle: profile.FrostCastle, Chest: profile.GiftChest}
		r.Track.Reveals[0].Prize = replay.Prize{Medal: &medal}
		file := must(replay.Encode(r))
		if got := must(replay.Decode(file)); !bytes.HasPrefix(file, []byte(want)) || !reflect.DeepEqual(got, r) {
			t.Errorf("with %v it starts %q, and came back as %+v", medal, file[:len(want)], got.Summary)
		}
	}
}

// FuzzDecode changes both the file and the stream inside it, which a checksum would else shield.
func FuzzDecode(f *testing.F) {
	f.Add(must(replay.Encode(small())), false)
	f.Add(unpack(small()), true)
	f.Fuzz(func(t *testing.T, data []byte, inside bool) {
		if inside {
			data = pack(data)
		}
		r, err := replay.Decode(data)
		if err == nil {
			if again := throughAFile(r); again.Summary != r.Summary || !slices.Equal(again.Actions, r.Actions) {
				t.Fatal("the replay changed on its way through a file")
			}
			err = replay.Verify(t.Context(), r, rules.Carried)
		}
		if err != nil && strings.ContainsFunc(err.Error(), func(r rune) bool { return !strconv.IsGraphic(r) }) {
			t.Fatalf("%q is not safe in a terminal", err)
		}
		if _, summaryErr := replay.DecodeSummary(bytes.NewReader(data)); r != nil && summaryErr != nil {
			t.Fatalf("a sound replay's summary gave %v", summaryErr)
		}
	})
}
