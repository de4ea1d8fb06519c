@echo off
rem Runs Stemma on Windows. In a checkout it builds Stemma if there is no jar yet. Honours JAVA_HOME and JAVA_OPTS.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "jar=%~dp0app\quarkus-run.jar"
if exist "%jar%" goto run

set "jar=%~dp0target\quarkus-app\quarkus-run.jar"
if exist "%jar%" goto run
echo Building Stemma. The first time, this downloads its libraries and takes a few minutes. 1>&2
pushd "%~dp0"
call mvnw.cmd --batch-mode --quiet -Dquick -Dmaven.test.skip clean package 1>&2
popd
if not exist "%jar%" exit /b 3

:run
"%java%" --enable-native-access=ALL-UNNAMED -Dsun.misc.unsafe.memory.access=allow %JAVA_OPTS% -jar "%jar%" %*
exit /b %errorlevel%
