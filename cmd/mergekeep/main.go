// Command mergekeep is the game and its tools.
package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"mergekeep/scene"
	"mergekeep/shaders"
)

type cli struct {
	globals

	Title    titleCmd      `cmd:"" default:"withargs" hidden:"" help:"Open the game at its title screen."`
	Play     playCmd       `cmd:"" help:"Go straight into a run."`
	Showcase showcaseCmd   `cmd:"" help:"Play the reveal alone, again and again, with a pretend balance."`
	Render   renderCmd     `cmd:"" help:"Draw a screen or a reveal to a file."`
	Studio   studioCmd     `cmd:"" help:"Edit a shader pack, and see each save on the real scenes."`
	Packs    packCmd       `cmd:"" name:"pack" help:"Start a shader pack, or check one."`
	Sim      simCmd        `cmd:"" help:"Let a bot play, without a display, and report how it did."`
	Scores   scoresCmd     `cmd:"" help:"Print a leaderboard."`
	Watch    watchCmd      `cmd:"" help:"Play a replay in the theater."`
	Verify   verifyCmd     `cmd:"" help:"Run a replay again, without a display, and check it."`
	Moments  highlightsCmd `cmd:"" name:"highlights" help:"List the best moments of a replay, best first."`
	Print    printRulesCmd `cmd:"" name:"rules" help:"Print a built-in rules file, to start your own from."`
	Calc     calcCmd       `cmd:"" help:"Work out the numbers of a tower, an enemy or a price."`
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
		kong.Description("A merge tower defense whose rewards open in 3D. With no command, it opens at its title screen."),
		kong.Vars{"screens": strings.Join(scene.ScreenNames(), ","), "packs": strings.Join(shaders.Shipped(), ",")},
		kong.BindTo(out, (*io.Writer)(nil)),
	)
	chosen, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see mergekeep --help)", err)
	}
	return chosen.Run(&commands.globals)
}
