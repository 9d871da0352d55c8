package main

import (
	"io"

	"mergekeep/assets/rules"
)

type printRulesCmd struct {
	Mode string `default:"siege" help:"siege, classic or quarry." placeholder:"MODE"`
}

func (c *printRulesCmd) Run(out io.Writer) error {
	text, err := rules.Text(c.Mode)
	if err != nil {
		return err
	}
	_, err = out.Write(text)
	return err
}
