<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension name="commands" point="org.nonet.core.commands">
    <command id="open" rank="10" class="org.nonet.cli.internal.command.OpenCommand"
        name="Open files in the workbench."/>
    <command id="count" rank="20" class="org.nonet.cli.internal.command.CountCommand"
        name="Count each puzzle's solutions."/>
    <command id="solve" rank="30" class="org.nonet.cli.internal.command.SolveCommand"
        name="Solve each puzzle."/>
    <command id="rate" rank="40" class="org.nonet.cli.internal.command.RateCommand"
        name="Rate each puzzle by the rules that it needs."/>
    <command id="hint" rank="50" class="org.nonet.cli.internal.command.HintCommand"
        name="Give the next step in each puzzle."/>
    <command id="trace" rank="60" class="org.nonet.cli.internal.command.TraceCommand"
        name="Solve each puzzle step by step."/>
    <command id="steps" rank="70" class="org.nonet.cli.internal.command.StepsCommand"
        name="Find every step of one rule in each position."/>
    <command id="convert" rank="120" class="org.nonet.cli.internal.command.ConvertCommand"
        name="Print the input in another format."/>
    <command id="export" rank="130" class="org.nonet.cli.internal.command.ExportCommand"
        name="Write puzzles as a picture, a book, a web site or a program."/>
    <command id="build" rank="135" class="org.nonet.cli.internal.command.BuildCommand"
        name="Make every export that a project's .export files describe."/>
    <command id="list" rank="150" class="org.nonet.cli.internal.command.ListCommand"
        name="List what is installed."/>
    <command id="completion" rank="160" class="org.nonet.cli.internal.command.CompletionCommand"
        name="Print a script with which a shell completes Nonet's commands."/>
  </extension>
</plugin>
