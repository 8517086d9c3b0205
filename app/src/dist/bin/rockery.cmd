@echo off
setlocal
set "ROCKERY_JAVA=java"
if defined JAVA_HOME if exist "%JAVA_HOME%\bin\java.exe" set "ROCKERY_JAVA=%JAVA_HOME%\bin\java.exe"
"%ROCKERY_JAVA%" "@%~dp0..\lib\jvm.options" %ROCKERY_OPTS% -cp "%~dp0..\lib\rockery.jar" rockery.cli.Main %*
exit /b %ERRORLEVEL%
