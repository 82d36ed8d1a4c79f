<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="workbench" point="org.eclipse.core.runtime.applications">
    <application><run class="org.nonet.app.internal.Application"/></application>
  </extension>

  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Nonet" application="org.nonet.app.workbench">
      <property name="appName" value="Nonet"/>
      <property name="windowImages" value="platform:/plugin/org.nonet.ui/icons/nonet.svg,icons/nonet.svg"/>
      <property name="preferenceCustomization" value="preferences.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.nonet.app.compareWithHistory" name="Compare with Local History" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.app.internal.WorkspaceHandlers$FileHistory:compareWithHistory"/>
    <command id="org.nonet.app.restoreFromHistory" name="Restore from Local History" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.app.internal.WorkspaceHandlers$FileHistory:replaceFromHistory"/>
    <command id="org.nonet.app.restoreDeleted" name="Restore Deleted Files" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.app.internal.WorkspaceHandlers$RestoreDeleted"/>
    <command id="org.nonet.app.openProject" name="Open Project" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.app.internal.WorkspaceHandlers$OpenProject"/>
    <command id="org.nonet.app.closeProject" name="Close Project" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.app.internal.WorkspaceHandlers$CloseProject"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.nonet.app.workspace">
      <command commandId="org.eclipse.ui.navigate.openResource" label="Open Resource…" mnemonic="R"/>
      <command commandId="org.eclipse.search.ui.openSearchDialog" label="Search Files…" mnemonic="S"/>
      <command commandId="org.eclipse.ui.navigate.backwardHistory" label="Back" mnemonic="B"/>
      <command commandId="org.eclipse.ui.navigate.forwardHistory" label="Forward" mnemonic="F"/>
      <separator name="history" visible="true"/>
      <command commandId="org.nonet.app.compareWithHistory" label="Compare with Local History…" mnemonic="H"/>
      <command commandId="org.nonet.app.restoreFromHistory" label="Restore from Local History…" mnemonic="L"/>
      <command commandId="org.nonet.app.restoreDeleted" label="Restore Deleted Files…" mnemonic="D"/>
      <separator name="projects" visible="true"/>
      <command commandId="org.nonet.app.openProject" mnemonic="O"/>
      <command commandId="org.nonet.app.closeProject" mnemonic="C"/>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=group.build">
      <menu id="org.nonet.app.history" label="Local History" mnemonic="y">
        <command commandId="org.nonet.app.compareWithHistory" label="Compare…" mnemonic="C"/>
        <command commandId="org.nonet.app.restoreFromHistory" label="Restore…" mnemonic="R"/>
        <command commandId="org.nonet.app.restoreDeleted" label="Restore Deleted Files…" mnemonic="D"/>
      </menu>
      <command commandId="org.nonet.app.openProject" mnemonic="j"><visibleWhen checkEnabled="true"/></command>
      <command commandId="org.nonet.app.closeProject" mnemonic="j">
        <visibleWhen>
          <iterate ifEmpty="false">
            <instanceof value="org.eclipse.core.resources.IProject"/>
            <test property="org.eclipse.core.resources.open"/>
          </iterate>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.trim.status?before=org.eclipse.ui.StatusLine">
      <toolbar id="org.nonet.app.switcher" label="Perspectives">
        <control id="org.nonet.app.switcher.buttons" class="org.nonet.app.internal.Switcher"/>
      </toolbar>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.ui.navigator.ProjectExplorer#PopupMenu?after=group.port">
      <command commandId="org.eclipse.ui.file.import" label="Import…" mnemonic="I"/>
      <command commandId="org.nonet.ui.export" label="Export…" mnemonic="x"/>
      <command commandId="org.nonet.ui.build" mnemonic="B"/>
    </menuContribution>
    <menuContribution locationURI="menu:window?after=perspectives">
      <command commandId="org.eclipse.ui.perspectives.showPerspective" label="Solve" mnemonic="S"
          icon="platform:/plugin/org.nonet.ui/icons/solve.svg">
        <parameter name="org.eclipse.ui.perspectives.showPerspective.perspectiveId" value="org.nonet.ui.perspectives.solve"/>
      </command>
      <command commandId="org.eclipse.ui.perspectives.showPerspective" label="Author" mnemonic="A"
          icon="platform:/plugin/org.nonet.ui/icons/author.svg">
        <parameter name="org.eclipse.ui.perspectives.showPerspective.perspectiveId" value="org.nonet.ui.perspectives.author"/>
      </command>
      <command commandId="org.eclipse.ui.perspectives.showPerspective" label="Analyse" mnemonic="n"
          icon="platform:/plugin/org.nonet.ui/icons/analyse.svg">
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
    <key sequence="M1+M2+L" commandId="org.nonet.ui.library.toggle" schemeId="org.nonet.app.keys"/>
    <key sequence="M1+N" commandId="org.nonet.ui.newPuzzle" schemeId="org.nonet.app.keys"/>
    <key sequence="M1+O" commandId="org.nonet.ui.open" schemeId="org.nonet.app.keys"/>
    <key sequence="M1+E" commandId="org.nonet.ui.export" schemeId="org.nonet.app.keys"/>
    <key sequence="M1+Q" commandId="org.eclipse.ui.file.exit" schemeId="org.nonet.app.keys"/>
    <key sequence="F7" commandId="org.eclipse.ui.views.showView" schemeId="org.nonet.app.keys">
      <parameter id="org.eclipse.ui.views.showView.viewId" value="org.nonet.ui.allSteps"/>
    </key>
  </extension>

  <!-- A key without a command takes away the platform's key for something that Nonet lacks. -->
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+1" contextId="org.eclipse.ui.contexts.dialogAndWindow" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+L" contextId="org.eclipse.ui.contexts.dialogAndWindow" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+F3" contextId="org.eclipse.ui.contexts.dialogAndWindow" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="CTRL+SPACE" contextId="org.eclipse.ui.contexts.dialogAndWindow" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="CTRL+M2+SPACE" contextId="org.eclipse.ui.contexts.dialogAndWindow" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M3+PAGE_DOWN" contextId="org.eclipse.ui.contexts.dialogAndWindow" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M3+PAGE_UP" contextId="org.eclipse.ui.contexts.dialogAndWindow" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+E" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+B" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M3+G" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+W" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+N" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M3+CTRL+ARROW_LEFT" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M3+CTRL+ARROW_RIGHT" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+." schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+," schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M3+F7" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+F7" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+_" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+{" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+Q L" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+Q O" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+Q Q" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+Q S" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+Q X" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+Q Y" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+Q Z" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M3+Q L" platform="carbon" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M3+Q O" platform="carbon" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M3+Q Q" platform="carbon" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M3+Q S" platform="carbon" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M3+Q X" platform="carbon" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M3+Q Y" platform="carbon" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M3+Q Z" platform="carbon" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.ui.help.aboutAction" class="org.nonet.app.internal.AboutHandler">
      <!-- Any condition outranks the platform's handler, which has none. -->
      <activeWhen><with variable="activeWorkbenchWindow"><instanceof value="org.eclipse.ui.IWorkbenchWindow"/></with></activeWhen>
    </handler>
    <handler commandId="org.eclipse.search.ui.openSearchDialog" class="org.nonet.app.internal.WorkspaceHandlers$Search"/>
  </extension>

  <!-- The platform's page, without the tree of IDE settings above it. -->
  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.nonet.app.appearance" name="Appearance" class="org.eclipse.ui.ExtensionFactory:appearancePreferencePage"/>
  </extension>

  <!-- Hides what the platform brings and Nonet has no use for. A pattern matches BUNDLE/ID. -->
  <extension point="org.eclipse.ui.activities">
    <activity id="org.nonet.app.foreign" name="Tools of the IDE">
      <enabledWhen><with variable="activePartId"><equals value="never"/></with></enabledWhen>
    </activity>
    <activityPatternBinding activityId="org.nonet.app.foreign"
        pattern="org\.eclipse\.(compare|team\.ui|equinox\.security\.ui|ui\.views)/.*"/>
    <activityPatternBinding activityId="org.nonet.app.foreign"
        pattern="org\.eclipse\.(ui.*|search)/.*(preferencePages|SearchPreferencePage|[aA]ctionSet|changeProjectPresentation).*"/>
    <activityPatternBinding activityId="org.nonet.app.foreign"
        pattern="org\.eclipse\.(ltk\.ui\.refactoring|ui)/.*([pP]ropertyPage|property\.page|introview)"/>
    <activityPatternBinding activityId="org.nonet.app.foreign"
        pattern="org\.eclipse\.ui\.ide/.*(propertypages\.(project|resource).*|markerEntry|importer.*|wizards\.export.*|import\.(Preferences|ZipFile))"/>
    <activityPatternBinding activityId="org.nonet.app.foreign"
        pattern="org\.eclipse\.ui\.ide/.*(BookmarkView|TaskList|MarkersView|ui\.appearance|showInMenu|assist\.proposals|file\.properties)"/>
    <activityPatternBinding activityId="org.nonet.app.foreign"
        pattern="org\.eclipse\.ui\.(editors|workbench\.texteditor)/.*(UntitledTextFileWizard|MinimapView|SelectionMode|MultiSelection)"/>
    <activityPatternBinding activityId="org.nonet.app.foreign"
        pattern="org\.eclipse\.ui\.navigator\.resources/.*(Goto|GoInto|Porting|WorkManagement|ResourceMgmt|FoldersAsProjects|ShowIn|WorkingSet)Action.*"/>
  </extension>

  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*">
      <view id="org.eclipse.search.ui.views.SearchView" relative="org.eclipse.ui.views.ProblemView" relationship="stack" visible="false"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ui.navigator.viewer">
    <viewer viewerId="org.eclipse.ui.navigator.ProjectExplorer">
      <options><property name="org.eclipse.ui.navigator.hideAvailableCustomizationsDialog" value="true"/></options>
    </viewer>
    <viewerActionBinding viewerId="org.eclipse.ui.navigator.ProjectExplorer">
      <includes><actionExtension pattern="org.nonet.app.explorer"/></includes>
    </viewerActionBinding>
  </extension>

  <extension point="org.eclipse.ui.navigator.navigatorContent">
    <commonWizard type="new" wizardId="org.nonet.ui.newPuzzle"><enablement/></commonWizard>
    <actionProvider id="org.nonet.app.explorer" class="org.nonet.app.internal.ExplorerActions">
      <enablement><or/></enablement>
    </actionProvider>
  </extension>

  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css"><themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/></stylesheet>
  </extension>
</plugin>
