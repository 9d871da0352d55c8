package tomlfile

import (
	"encoding"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

func (f *File) storeScalar(p place, value any) error {
	switch p.target.Kind() {
	case reflect.Bool:
		on, ok := value.(bool)
		if !ok {
			return f.mismatch(p, "true or false", value)
		}
		p.target.SetBool(on)
		return nil
	case reflect.String:
		text, ok := value.(string)
		if !ok {
			return f.mismatch(p, "text in quotes", value)
		}
		return f.storeString(p, text)
	}
	return f.storeNumber(p, value)
}

func (f *File) storeString(p place, text string) error {
	if tag, limited := p.tag.Lookup("choices"); limited {
		choices := strings.Split(tag, ",")
		i := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, strings.TrimSpace(text)) })
		if i < 0 {
			return f.Errorf(p.key, `%q is not a choice: use one of "%s"`, text, strings.Join(choices, `" "`))
		}
		text = choices[i]
	}
	p.target.SetString(text)
	return nil
}

func (f *File) storeNumber(p place, value any) error {
	number, err := f.boundedNumber(p, value)
	if err != nil {
		return err
	}
	whole, exact := value.(int64)
	if !exact {
		whole = int64(number)
	}
	switch target := p.target; {
	case target.CanFloat() && !target.OverflowFloat(number):
		target.SetFloat(number)
	case !target.CanFloat() && float64(whole) != number:
		return f.mismatch(p, "a whole number", value)
	case target.CanInt() && !target.OverflowInt(whole):
		target.SetInt(whole)
	case target.CanUint() && whole >= 0 && !target.OverflowUint(uint64(whole)):
		target.SetUint(uint64(whole))
	default:
		return f.Errorf(p.key, "%v is out of range", value)
	}
	return nil
}

func (f *File) storeText(p place, target encoding.TextUnmarshaler, value any) error {
	text, isText := value.(string)
	if !isText || p.bounds() != "" {
		number, err := f.boundedNumber(p, value)
		if err != nil && p.bounds() == "" {
			return f.mismatch(p, "text in quotes or a number", value)
		} else if err != nil {
			return err
		}
		// The shortest form that parses to the same float is what was typed.
		text = strconv.FormatFloat(number, 'f', -1, 64)
	}
	if err := target.UnmarshalText([]byte(text)); err != nil && target.UnmarshalText([]byte(strings.ToLower(text))) != nil {
		return f.Errorf(p.key, "%v", err)
	}
	return nil
}

// boundedNumber gives value as a finite number within the place's range tag.
func (f *File) boundedNumber(p place, value any) (float64, error) {
	number, ok := value.(float64)
	if whole, isWhole := value.(int64); isWhole {
		number, ok = float64(whole), true
	}
	if !ok || math.IsNaN(number) || math.IsInf(number, 0) {
		return 0, f.mismatch(p, "a number", value)
	}
	if low, high, bounded := strings.Cut(p.bounds(), ","); bounded && (number < bound(low) || number > bound(high)) {
		return 0, f.Errorf(p.key, "%v is out of range: use %s to %s", value, low, high)
	}
	return number, nil
}

func bound(text string) float64 {
	number, err := strconv.ParseFloat(text, 64)
	if err != nil {
		panic("tomlfile: bad range tag: " + err.Error())
	}
	return number
}
