<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.nonet.core.rules">
    <rule id="planted-wrong" name="Wrong" family="Planted" weight="1" standard="false"
        class="org.nonet.ui.tests.Planted$WrongRule"/>
    <rule id="planted-throwing" name="Throwing" family="Planted" weight="1" standard="false"
        class="org.nonet.ui.tests.Planted$ThrowingRule"/>
    <rule id="planted-endless" name="Endless" family="Planted" weight="1" standard="false"
        class="org.nonet.ui.tests.Planted$EndlessRule"/>
    <rule id="checked-rash" name="Rash pair" family="Planted" weight="1" standard="false"
        class="org.nonet.ui.tests.Planted$RashPairRule"/>
    <rule id="checked-throwing" name="Always throwing" family="Planted" weight="1" standard="false"
        class="org.nonet.ui.tests.Planted$ThrowingRule"/>
    <rule id="checked-deaf" name="Deaf" family="Planted" weight="1" standard="false"
        class="org.nonet.ui.tests.Planted$DeafRule"/>
    <profile id="planted-error" name="Error">
      <use rule="planted-wrong"/>
    </profile>
    <profile id="planted-faults" name="Faults">
      <use rule="planted-throwing"/>
      <use rule="planted-wrong"/>
    </profile>
    <profile id="planted-endless" name="Endless">
      <use rule="planted-endless"/>
    </profile>
  </extension>
  <extension point="org.nonet.core.exporters">
    <exporter id="planted" name="Planted list" extensions="list" class="org.nonet.ui.tests.Planted$ListExporter">
      <option id="heading" name="Heading" type="text" default=""/>
    </exporter>
    <exporter id="planted-game" name="Planted game" extensions="game" allowsProfile="true"
        class="org.nonet.ui.tests.BuildTest$GameExporter"/>
  </extension>
</plugin>
