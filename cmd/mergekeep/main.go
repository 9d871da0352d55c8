// Command mergekeep is the game and its tools.
package main

import (
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"
)

// globals are the flags that every command accepts.
type globals struct {
	Rules string `help:"Play by the rules in this TOML file." placeholder:"FILE"`
}

type cli struct {
	globals

	Sim  simCmd  `cmd:"" help:"Let a bot play, without a display, and report how it did."`
	Calc calcCmd `cmd:"" help:"Work out the numbers of a tower, an enemy or a price."`
}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "mergekeep:", err)
		os.Exit(1)
	}
}

// run carries out one command line, with its results going to out.
func run(args []string, out io.Writer) error {
	var commands cli
	parser := kong.Must(&commands,
		kong.Name("mergekeep"),
		kong.Description("A merge tower defense whose rewards open in 3D."),
		kong.BindTo(out, (*io.Writer)(nil)),
	)
	chosen, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see mergekeep --help)", err)
	}
	return chosen.Run(&commands.globals)
}
