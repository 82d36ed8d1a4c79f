<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.nonet.ui.check.view" name="Rule Checker" icon="icons/check.svg"
        category="org.nonet.ui.views" class="org.nonet.ui.check.internal.CheckerView"/>
  </extension>

  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.nonet.ui.perspectives.solve">
      <view id="org.nonet.ui.check.view" relative="org.nonet.ui.candidates" relationship="stack" visible="false"/>
      <viewShortcut id="org.nonet.ui.check.view"/>
    </perspectiveExtension>
    <perspectiveExtension targetID="org.nonet.ui.perspectives.author">
      <view id="org.nonet.ui.check.view" relative="org.nonet.ui.candidates" relationship="stack" visible="false"/>
      <viewShortcut id="org.nonet.ui.check.view"/>
    </perspectiveExtension>
    <perspectiveExtension targetID="org.nonet.ui.perspectives.analyse">
      <view id="org.nonet.ui.check.view" relative="org.nonet.ui.stepLog" relationship="stack"/>
      <viewShortcut id="org.nonet.ui.check.view"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.nonet.ui.check.open" name="Check a Rule" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.check.internal.OpenCheckerHandler">
      <commandParameter id="rule" name="Rule" optional="true"/>
    </command>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.nonet.ui.stepsMenu?endof=apply">
      <separator name="check" visible="true"/>
      <command commandId="org.nonet.ui.check.open" label="Check a Rule…" icon="icons/check.svg" mnemonic="k"/>
    </menuContribution>
  </extension>
</plugin>
