@echo off
rem Runs Sixphase. It builds the jar first if that is missing or older than the sources.
setlocal
set "SIXPHASE_HOME=%~dp0."

rem Sixphase's own repository has the whole program. A handout has the student's part of it.
set "TARGET=%SIXPHASE_HOME%\grader\target"
set "GOAL=test -pl grader -am -Plauncher"
if not exist "%SIXPHASE_HOME%\grader\app\" goto java
set "TARGET=%SIXPHASE_HOME%\grader\app\target"
set "GOAL=package -pl grader/app -am -Dmaven.test.skip -Dtypecheck.skip -Djacoco.skip -Dmaven.jar.forceCreation"

:java
set "JAR=%TARGET%\sixphase.jar"
set "BIN="
if defined JAVA_HOME set "BIN=%JAVA_HOME%\bin\"
"%BIN%java" -fullversion >nul 2>&1 || goto noJava
"%BIN%java" -fullversion 2>&1 | findstr /r /c:"version .1[7-9]" /c:"version .[2-9][0-9]" >nul || goto oldJava

call :isFresh && if not exist "%TARGET%\launcher.lock" goto run
where mvn >nul 2>&1 || goto noMaven
call mvn -B -v 2>nul | findstr /r /c:"Maven [12]\." /c:"Maven 3\.[0-5]\." /c:"Maven 3\.6\.[0-2]" >nul && goto oldMaven
if not exist "%TARGET%\" mkdir "%TARGET%" || goto readOnly

rem Windows lets one process at a time hold a file open for writing, and frees it when that ends.
set TRIES=0
:lock
set "BUILT="
8>&2 2>nul (9>"%TARGET%\launcher.lock" call :build 2>&8)
if defined BUILT goto unlock
set /a TRIES+=1
if %TRIES%==1 echo Waiting for another sixphase to finish building... 1>&2
if %TRIES%==300 goto readOnly
powershell -NoProfile -Command Start-Sleep 1
goto lock

:unlock
del "%TARGET%\launcher.lock" 2>nul
if %BUILT%==no goto buildFailed

:run
rem hashCode=2 makes identity hashes constant, as they are in the grader.
"%BIN%java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:+UnlockExperimentalVMOptions -XX:hashCode=2 -Xlog:disable --enable-native-access=ALL-UNNAMED "-Dsixphase.home=%SIXPHASE_HOME%" -jar "%JAR%" %*
exit /b %ERRORLEVEL%

rem A deleted source leaves a newer folder behind.
:isFresh
if not exist "%JAR%" exit /b 1
powershell -NoProfile -Command "Set-Location -LiteralPath $env:SIXPHASE_HOME; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; $root = $PWD.Path.Length; $all = @(Get-Item pom.xml, exercises\manifest.yaml, exercises\pages, exercises\hints) + @(Get-ChildItem -Recurse reference-loop, grader, exercises\contracts, exercises\pages, exercises\hints); if ($all | Where-Object { $_.LastWriteTime -gt $built -and $_.FullName.Substring($root) -match 'pom\.xml$|\\src\\main|\\exercises\\(manifest|pages|hints)' }) { exit 1 }"
exit /b %ERRORLEVEL%

:build
set BUILT=yes
call :isFresh && exit /b 0
echo Building Sixphase. The first time, Maven downloads what it needs... 1>&2
pushd "%SIXPHASE_HOME%"
call mvn -B -q %GOAL% 1>&2 || set BUILT=no
popd
exit /b 0

:noJava
echo sixphase: Java was not found. Install a JDK, version 17 or newer, and point JAVA_HOME at it. 1>&2
exit /b 2
:oldJava
echo sixphase: This Java is too old. Install a JDK, version 17 or newer, and point JAVA_HOME at it. 1>&2
exit /b 2
:noMaven
echo sixphase: Maven was not found, and Sixphase has to be built first. Install Maven, version 3.6.3 or newer. 1>&2
exit /b 2
:oldMaven
echo sixphase: This Maven is too old. Install Maven, version 3.6.3 or newer. 1>&2
exit /b 2
:readOnly
echo sixphase: Sixphase has to be built first, but its folder is read-only or in use. 1>&2
exit /b 2
:buildFailed
echo sixphase: The build failed; Maven says why above. 1>&2
exit /b 2
