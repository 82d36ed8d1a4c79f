@echo off
rem Starts Nonet: the workbench for no arguments or "open FILE...", the command line for all others.
rem JAVA_HOME chooses the Java, JAVA_OPTS adds to its options, NONET_WORKSPACE chooses the workspace,
rem and NONET_DROPINS the user's own folder of plug-ins.
setlocal EnableExtensions DisableDelayedExpansion

set "nonet_home=%~dp0"
set "nonet_home=%nonet_home:~0,-1%"
set "nonet_list=%nonet_home%\configuration\org.eclipse.equinox.simpleconfigurator\bundles.info"
if not exist "%nonet_list%" goto incomplete
if not defined NONET_DROPINS set "NONET_DROPINS=%LOCALAPPDATA%\Nonet\dropins"
if "%NONET_DROPINS:~-1%"=="\" set "NONET_DROPINS=%NONET_DROPINS%."

rem After an update, plugins holds old versions too, so p2's list decides.
for /f "usebackq tokens=1,3 delims=," %%a in ("%nonet_list%") do (
  if "%%a"=="org.nonet.cli" set "nonet_cli=%%b"
  if "%%a"=="org.eclipse.osgi" set "nonet_osgi=%%b"
)

set "nonet_java="
for %%j in (java.exe) do set "nonet_java=%%~$PATH:j"
if defined JAVA_HOME set "nonet_java=%JAVA_HOME%\bin\java.exe"
if not exist "%nonet_java%" goto no_java

rem Without arguments it was probably double-clicked, and should leave no console window behind.
set nonet_run="%nonet_java%"
if "%~1"=="" set nonet_run=start "" "%nonet_java:~0,-4%w.exe"

%nonet_run% --add-exports=java.base/jdk.internal.module=ALL-UNNAMED --enable-native-access=ALL-UNNAMED %JAVA_OPTS% "-Dnonet.home=%nonet_home%" "-Dnonet.dropins=%NONET_DROPINS%" -cp "%nonet_home%\%nonet_cli%;%nonet_home%\%nonet_osgi%" org.nonet.cli.internal.install.Launcher %*
exit /b %ERRORLEVEL%

:incomplete
echo nonet: the installation is incomplete. Unpack the whole archive first. 1>&2
goto failed
:no_java
echo nonet: Java 17 or later is needed, in JAVA_HOME or else on the PATH 1>&2
:failed
if "%~1"=="" pause
exit /b 1
