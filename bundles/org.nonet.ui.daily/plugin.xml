<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.commands">
    <command id="org.nonet.ui.daily.today" name="Today's Puzzle" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.daily.internal.GameOpener$Today">
      <commandParameter id="level" name="Level" optional="false"/>
    </command>
    <command id="org.nonet.ui.daily.random" name="Random Game" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.daily.internal.GameOpener$Any">
      <commandParameter id="level" name="Level" optional="false"/>
    </command>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:file?after=new.ext">
      <menu id="org.nonet.ui.daily.todayMenu" label="Today's Puzzle" mnemonic="y">
        <visibleWhen><reference definitionId="org.nonet.ui.inUse"/></visibleWhen>
        <command commandId="org.nonet.ui.daily.today" label="Easy" mnemonic="E">
          <parameter name="level" value="easy"/>
        </command>
        <command commandId="org.nonet.ui.daily.today" label="Medium" mnemonic="M">
          <parameter name="level" value="medium"/>
        </command>
        <command commandId="org.nonet.ui.daily.today" label="Hard" mnemonic="H">
          <parameter name="level" value="hard"/>
        </command>
        <command commandId="org.nonet.ui.daily.today" label="Expert" mnemonic="x">
          <parameter name="level" value="expert"/>
        </command>
        <command commandId="org.nonet.ui.daily.today" label="Extreme" mnemonic="t">
          <parameter name="level" value="extreme"/>
        </command>
      </menu>
      <menu id="org.nonet.ui.daily.randomMenu" label="Random Game" mnemonic="m">
        <visibleWhen><reference definitionId="org.nonet.ui.inUse"/></visibleWhen>
        <command commandId="org.nonet.ui.daily.random" label="Easy" mnemonic="E">
          <parameter name="level" value="easy"/>
        </command>
        <command commandId="org.nonet.ui.daily.random" label="Medium" mnemonic="M">
          <parameter name="level" value="medium"/>
        </command>
        <command commandId="org.nonet.ui.daily.random" label="Hard" mnemonic="H">
          <parameter name="level" value="hard"/>
        </command>
        <command commandId="org.nonet.ui.daily.random" label="Expert" mnemonic="x">
          <parameter name="level" value="expert"/>
        </command>
        <command commandId="org.nonet.ui.daily.random" label="Extreme" mnemonic="t">
          <parameter name="level" value="extreme"/>
        </command>
      </menu>
    </menuContribution>
  </extension>
</plugin>
