package main

import (
	"cmp"
	"io"

	"mergekeep/assets/rules"
)

type printRulesCmd struct {
	Of   string `arg:"" optional:"" name:"mode" help:"The same as --mode."`
	Mode string `default:"siege" help:"siege, classic or quarry." placeholder:"MODE"`
}

func (c *printRulesCmd) Run(out io.Writer) error {
	text, err := rules.Text(cmp.Or(c.Of, c.Mode))
	if err != nil {
		return err
	}
	_, err = out.Write(text)
	return err
}
