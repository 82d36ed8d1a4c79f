<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.nonet.core.rules">
    <profile id="handheld" name="Handheld">
      <description>
        Rules that the ZX81 and the NXT can run, up to the swordfish, and your own portable rules.
      </description>
      <use rule="naked-single" weight="1.0"/>
      <use rule="hidden-single"/>
      <use rule="pencil-check"/>
      <use rule="pointing"/>
      <use rule="claiming"/>
      <use rule="naked-pair"/>
      <use rule="hidden-pair"/>
      <use rule="naked-triple"/>
      <use rule="hidden-triple"/>
      <use rule="naked-quad"/>
      <use rule="hidden-quad"/>
      <use rule="x-wing"/>
      <use rule="skyscraper"/>
      <use rule="two-string-kite"/>
      <use rule="xy-wing"/>
      <use rule="xyz-wing"/>
      <use rule="swordfish"/>
      <use rule="guess"/>
      <level id="medium" from="2.0"/>
      <level id="hard" from="4.0"/>
    </profile>
  </extension>
</plugin>
