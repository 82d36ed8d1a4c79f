<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="org.nonet.ui.profiles.editor" name="Profile Editor" icon="icons/profile.svg"
        extensions="profile" default="true" class="org.nonet.ui.profiles.internal.ProfileEditor"/>
  </extension>

  <extension point="org.eclipse.ui.newWizards">
    <wizard id="org.nonet.ui.profiles.new" name="Profile" icon="icons/profile.svg"
        category="org.nonet.ui.wizards" class="org.nonet.ui.profiles.internal.NewProfileWizard">
      <description>Which rules a trace uses, and in what order.</description>
    </wizard>
  </extension>

  <extension point="org.eclipse.ui.navigator.navigatorContent">
    <commonWizard type="new" wizardId="org.nonet.ui.profiles.new"><enablement/></commonWizard>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.nonet.ui.profiles.new" name="New Profile" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.internal.wizards.NewWizardHandler"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:file?after=new.ext">
      <command commandId="org.nonet.ui.profiles.new" label="New Profile…" mnemonic="f">
        <visibleWhen><reference definitionId="org.nonet.ui.inUse"/></visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
