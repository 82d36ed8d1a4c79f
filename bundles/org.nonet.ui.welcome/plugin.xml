<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.nonet.ui.perspectives.solve" name="Solve" icon="icons/solve.svg"
        class="org.nonet.ui.welcome.internal.Layouts$Solve">
      <description>Play a puzzle, and follow its steps.</description>
    </perspective>
    <perspective id="org.nonet.ui.perspectives.author" name="Author" icon="icons/author.svg"
        class="org.nonet.ui.welcome.internal.Layouts$Author">
      <description>Set a puzzle, and see what it needs.</description>
    </perspective>
    <perspective id="org.nonet.ui.perspectives.analyse" name="Analyse" icon="icons/analyse.svg"
        class="org.nonet.ui.welcome.internal.Layouts$Analyse">
      <description>Write, check and compare rules.</description>
    </perspective>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="org.nonet.ui.welcome.page" name="Welcome" icon="icons/nonet.svg"
        class="org.nonet.ui.welcome.internal.WelcomePage"/>
  </extension>

  <extension point="org.eclipse.ui.elementFactories">
    <factory id="org.nonet.ui.welcome.input" class="org.nonet.ui.welcome.internal.WelcomeInput"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.nonet.ui.welcome.open" name="Welcome to Nonet" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.welcome.internal.HelpHandler"/>
    <command id="org.nonet.ui.welcome.keys" name="Keys" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.welcome.internal.HelpHandler"/>
    <command id="org.nonet.ui.welcome.rules" name="Rule Reference" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.welcome.internal.HelpHandler"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:help?after=helpStart">
      <command commandId="org.nonet.ui.welcome.open" icon="icons/nonet.svg" mnemonic="W"/>
      <command commandId="org.nonet.ui.welcome.keys" mnemonic="K">
        <visibleWhen><reference definitionId="org.nonet.ui.inUse"/></visibleWhen>
      </command>
      <command commandId="org.nonet.ui.welcome.rules" mnemonic="R">
        <visibleWhen><reference definitionId="org.nonet.ui.inUse"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
