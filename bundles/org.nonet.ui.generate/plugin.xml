<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.nonet.ui.generate.new" name="Puzzles"
        icon="platform:/plugin/org.nonet.ui/icons/puzzle.svg" category="org.nonet.ui.wizards"
        class="org.nonet.ui.generate.internal.NewPuzzlesWizard">
      <description>Any number of generated puzzles, by level, clues or pattern.</description>
    </wizard>
  </extension>

  <extension point="org.eclipse.ui.navigator.navigatorContent">
    <commonWizard type="new" wizardId="org.nonet.ui.generate.new"><enablement/></commonWizard>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.nonet.ui.generate.new" name="New Puzzles" categoryId="org.nonet.ui.commands"
        description="Generate puzzles"
        defaultHandler="org.nonet.ui.internal.wizards.NewWizardHandler"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:file?before=new.ext">
      <command commandId="org.nonet.ui.generate.new" label="New Puzzles…" mnemonic="z">
        <visibleWhen><reference definitionId="org.nonet.ui.inUse"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
