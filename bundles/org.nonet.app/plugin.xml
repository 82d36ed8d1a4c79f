<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="workbench" point="org.eclipse.core.runtime.applications">
    <application><run class="org.nonet.app.internal.Application"/></application>
  </extension>

  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Nonet" application="org.nonet.app.workbench">
      <property name="appName" value="Nonet"/>
      <property name="aboutText" value="Nonet, a Sudoku workbench"/>
      <property name="aboutImage" value="icons/nonet.svg"/>
      <property name="windowImages" value="platform:/plugin/org.nonet.ui.welcome/icons/nonet.svg,icons/nonet.svg"/>
      <property name="preferenceCustomization" value="preferences.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="toolbar:org.eclipse.ui.trim.status?before=org.eclipse.ui.StatusLine">
      <toolbar id="org.nonet.app.switcher" label="Perspectives">
        <control id="org.nonet.app.switcher.buttons" class="org.nonet.app.internal.Switcher"/>
      </toolbar>
    </menuContribution>
    <menuContribution locationURI="menu:window?after=perspectives">
      <command commandId="org.eclipse.ui.perspectives.showPerspective" label="Solve" mnemonic="S"
          icon="platform:/plugin/org.nonet.ui.welcome/icons/solve.svg">
        <parameter name="org.eclipse.ui.perspectives.showPerspective.perspectiveId" value="org.nonet.ui.perspectives.solve"/>
      </command>
      <command commandId="org.eclipse.ui.perspectives.showPerspective" label="Author" mnemonic="A"
          icon="platform:/plugin/org.nonet.ui.welcome/icons/author.svg">
        <parameter name="org.eclipse.ui.perspectives.showPerspective.perspectiveId" value="org.nonet.ui.perspectives.author"/>
      </command>
      <command commandId="org.eclipse.ui.perspectives.showPerspective" label="Analyse" mnemonic="n"
          icon="platform:/plugin/org.nonet.ui.welcome/icons/analyse.svg">
        <parameter name="org.eclipse.ui.perspectives.showPerspective.perspectiveId" value="org.nonet.ui.perspectives.analyse"/>
      </command>
    </menuContribution>
  </extension>

  <!-- Keys that hold in the whole window. In another Eclipse they would take away its own. -->
  <extension point="org.eclipse.ui.bindings">
    <scheme id="org.nonet.app.keys" name="Nonet" parentId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+1" commandId="org.eclipse.ui.perspectives.showPerspective" schemeId="org.nonet.app.keys">
      <parameter id="org.eclipse.ui.perspectives.showPerspective.perspectiveId" value="org.nonet.ui.perspectives.solve"/>
    </key>
    <key sequence="M1+2" commandId="org.eclipse.ui.perspectives.showPerspective" schemeId="org.nonet.app.keys">
      <parameter id="org.eclipse.ui.perspectives.showPerspective.perspectiveId" value="org.nonet.ui.perspectives.author"/>
    </key>
    <key sequence="M1+3" commandId="org.eclipse.ui.perspectives.showPerspective" schemeId="org.nonet.app.keys">
      <parameter id="org.eclipse.ui.perspectives.showPerspective.perspectiveId" value="org.nonet.ui.perspectives.analyse"/>
    </key>
  </extension>

  <extension point="org.eclipse.ui.navigator.navigatorContent">
    <commonWizard type="new" wizardId="org.nonet.ui.newPuzzle"><enablement/></commonWizard>
  </extension>
</plugin>
