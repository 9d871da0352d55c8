package main

import (
	"cmp"
	"io"

	"mergekeep/assets/rules"
)

type printRulesCmd struct {
	Of     string `arg:"" optional:"" name:"mode" help:"The same as --mode."`
	Mode   string `default:"siege" help:"siege, classic, quarry, sprint or blitz." placeholder:"MODE"`
	Season int    `help:"The season. The default is the newest." placeholder:"N"`
}

func (c *printRulesCmd) Run(out io.Writer) error {
	text, err := rules.SeasonText(cmp.Or(c.Of, c.Mode), c.Season)
	if err != nil {
		return err
	}
	_, err = out.Write(text)
	return err
}
