@echo off
rem Runs juez. It needs only a Java runtime. Windows has no sandbox: see docs\reference\sandbox.md.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -version >nul 2>&1 || (
    echo juez: Java was not found. Install Java 17 or later from https://adoptium.net, or correct JAVA_HOME. 1>&2
    echo juez: falta Java. Instala Java 17 o posterior desde https://adoptium.net, o corrige JAVA_HOME. 1>&2
    exit /b 2
)
rem juez prints UTF-8, so the console's code page is changed for as long as it runs.
for /f "tokens=2 delims=:." %%p in ('chcp') do set "PAGE=%%p"
chcp 65001 >nul
"%JAVA%" -XX:+UseSerialGC -jar "%~dp0..\lib\juez.jar" %*
set "STATUS=%ERRORLEVEL%"
chcp %PAGE% >nul
exit /b %STATUS%
