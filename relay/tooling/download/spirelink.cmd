@echo off
rem Starts spirelink and opens its page. In a terminal it takes any command: try --help.
if not exist "%~dp0app\node.exe" goto packed
if "%~1"=="" goto open
"%~dp0app\node.exe" "%~dp0app\dist\spirelink.js" %*
exit /b %errorlevel%

:open
title spirelink
"%~dp0app\node.exe" "%~dp0app\dist\spirelink.js" start --with-host --open && exit /b 0
pause
exit /b 1

:packed
echo Unpack the download first: right-click the zip file, and choose Extract All.
pause
exit /b 1
