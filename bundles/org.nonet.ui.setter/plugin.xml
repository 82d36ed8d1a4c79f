<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.nonet.ui.setter.view" name="Setter" icon="icons/setter.svg"
        category="org.nonet.ui.views" class="org.nonet.ui.setter.internal.SetterView"/>
  </extension>

  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="org.nonet.ui.perspectives.solve">
      <view id="org.nonet.ui.setter.view" relative="org.nonet.ui.candidates" relationship="stack" visible="false"/>
      <viewShortcut id="org.nonet.ui.setter.view"/>
    </perspectiveExtension>
    <perspectiveExtension targetID="org.nonet.ui.perspectives.author">
      <viewShortcut id="org.nonet.ui.setter.view"/>
    </perspectiveExtension>
    <perspectiveExtension targetID="org.nonet.ui.perspectives.analyse">
      <view id="org.nonet.ui.setter.view" relative="org.nonet.ui.candidates" relationship="stack" visible="false"/>
      <viewShortcut id="org.nonet.ui.setter.view"/>
    </perspectiveExtension>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.nonet.ui.setter.open" name="Setter's Tools" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:OPEN"/>
    <command id="org.nonet.ui.setter.survivors" name="Surviving Candidates" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:SURVIVORS"/>
    <command id="org.nonet.ui.setter.next-partner" name="Next Missing Partner" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:NEXT_PARTNER"/>
    <command id="org.nonet.ui.setter.make-unique" name="Add Clues for One Solution" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:MAKE_UNIQUE"/>
    <command id="org.nonet.ui.setter.need-rule" name="Add Clues to Need a Rule" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:NEED_RULE"/>
    <command id="org.nonet.ui.setter.remove-redundant" name="Remove Redundant Clues" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:REMOVE_REDUNDANT"/>
    <command id="org.nonet.ui.setter.right" name="Turn Right" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:RIGHT"/>
    <command id="org.nonet.ui.setter.left" name="Turn Left" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:LEFT"/>
    <command id="org.nonet.ui.setter.half" name="Turn Half Round" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:HALF"/>
    <command id="org.nonet.ui.setter.mirror" name="Mirror Left and Right" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:MIRROR"/>
    <command id="org.nonet.ui.setter.flip" name="Mirror Top and Bottom" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:FLIP"/>
    <command id="org.nonet.ui.setter.transpose" name="Transpose" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:TRANSPOSE"/>
    <command id="org.nonet.ui.setter.relabel" name="Relabel" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:RELABEL"/>
    <command id="org.nonet.ui.setter.relabel-in-order" name="Relabel in Reading Order" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:RELABEL_IN_ORDER"/>
    <command id="org.nonet.ui.setter.copy-canonical" name="Copy Canonical Form" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:COPY_CANONICAL"/>
    <command id="org.nonet.ui.setter.apply-canonical" name="Apply Canonical Form" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:APPLY_CANONICAL"/>
    <command id="org.nonet.ui.setter.clear-regions" name="Clear All Regions" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:CLEAR_REGIONS"/>
    <command id="org.nonet.ui.setter.plain-regions" name="Back to Plain Boxes" categoryId="org.nonet.ui.commands"
        defaultHandler="org.nonet.ui.setter.internal.SetterHandler:PLAIN_REGIONS"/>
  </extension>

  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.eclipse.ui.edit.undo" class="org.nonet.ui.internal.editor.GameHandler:UNDO">
      <activeWhen><with variable="activePartId"><equals value="org.nonet.ui.setter.view"/></with></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.edit.redo" class="org.nonet.ui.internal.editor.GameHandler:REDO">
      <activeWhen><with variable="activePartId"><equals value="org.nonet.ui.setter.view"/></with></activeWhen>
    </handler>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="F4" commandId="org.nonet.ui.setter.open" contextId="org.nonet.ui.puzzleKeys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+I" commandId="org.nonet.ui.setter.survivors" contextId="org.nonet.ui.puzzleKeys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F3" commandId="org.nonet.ui.setter.next-partner" contextId="org.nonet.ui.puzzleKeys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+U" commandId="org.nonet.ui.setter.make-unique" contextId="org.nonet.ui.puzzleKeys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+T" commandId="org.nonet.ui.setter.right" contextId="org.nonet.ui.puzzleKeys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+T" commandId="org.nonet.ui.setter.left" contextId="org.nonet.ui.puzzleKeys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+H" commandId="org.nonet.ui.setter.mirror" contextId="org.nonet.ui.puzzleKeys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+V" commandId="org.nonet.ui.setter.flip" contextId="org.nonet.ui.puzzleKeys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F2" commandId="org.nonet.ui.setter.relabel" contextId="org.nonet.ui.puzzleKeys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+C" commandId="org.nonet.ui.setter.copy-canonical" contextId="org.nonet.ui.puzzleKeys"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=org.nonet.ui.puzzleMenu">
      <menu id="org.nonet.ui.setter.menu" label="Setter" mnemonic="t">
        <visibleWhen><reference definitionId="org.nonet.ui.inUse"/></visibleWhen>
        <command commandId="org.nonet.ui.setter.open" icon="icons/setter.svg" mnemonic="T"/>
        <dynamic id="org.nonet.ui.setter.layers" class="org.nonet.ui.setter.internal.LayerMenu"/>
        <separator name="clues" visible="true"/>
        <menu id="org.nonet.ui.setter.symmetry" label="Symmetry" mnemonic="y">
          <dynamic id="org.nonet.ui.setter.symmetries" class="org.nonet.ui.setter.internal.SymmetryMenu"/>
        </menu>
        <command commandId="org.nonet.ui.setter.next-partner" mnemonic="N"/>
        <command commandId="org.nonet.ui.setter.make-unique" mnemonic="A"/>
        <command commandId="org.nonet.ui.setter.need-rule" label="Add Clues to Need a Rule…" mnemonic="u"/>
        <command commandId="org.nonet.ui.setter.remove-redundant" mnemonic="d"/>
        <separator name="whole" visible="true"/>
        <menu id="org.nonet.ui.setter.transform" label="Transform" mnemonic="m">
          <command commandId="org.nonet.ui.setter.right" icon="icons/right.svg" mnemonic="R"/>
          <command commandId="org.nonet.ui.setter.left" icon="icons/left.svg" mnemonic="L"/>
          <command commandId="org.nonet.ui.setter.half" mnemonic="H"/>
          <separator name="mirrors" visible="true"/>
          <command commandId="org.nonet.ui.setter.mirror" icon="icons/mirror.svg" mnemonic="M"/>
          <command commandId="org.nonet.ui.setter.flip" icon="icons/flip.svg" mnemonic="T"/>
          <command commandId="org.nonet.ui.setter.transpose" mnemonic="p"/>
          <separator name="digits" visible="true"/>
          <command commandId="org.nonet.ui.setter.relabel" label="Relabel…" icon="icons/relabel.svg" mnemonic="e"/>
          <command commandId="org.nonet.ui.setter.relabel-in-order" mnemonic="O"/>
        </menu>
        <command commandId="org.nonet.ui.setter.copy-canonical" mnemonic="p"/>
        <command commandId="org.nonet.ui.setter.apply-canonical" mnemonic="F"/>
        <separator name="regions" visible="true"/>
        <command commandId="org.nonet.ui.drawing" mnemonic="e"/>
        <command commandId="org.nonet.ui.setter.clear-regions" mnemonic="l"/>
        <command commandId="org.nonet.ui.setter.plain-regions" mnemonic="B"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.nonet.ui.setter.view">
      <command commandId="org.nonet.ui.setter.left" icon="icons/left.svg"/>
      <command commandId="org.nonet.ui.setter.right" icon="icons/right.svg"/>
      <command commandId="org.nonet.ui.setter.mirror" icon="icons/mirror.svg"/>
      <command commandId="org.nonet.ui.setter.flip" icon="icons/flip.svg"/>
      <command commandId="org.nonet.ui.setter.relabel" label="Relabel…" icon="icons/relabel.svg"/>
    </menuContribution>
  </extension>
</plugin>
