@echo off
rem Installs Tablee the first time, then runs it. Arguments go to the tablee command.
setlocal
set "RECENT=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON=py -3"
%PYTHON% -c "%RECENT%" >nul 2>&1 && goto run
set "PYTHON=python"
%PYTHON% -c "%RECENT%" >nul 2>&1 && goto run
echo Il faut Python 3.11 ou plus : https://www.python.org/downloads/
echo Python 3.11 or later is needed: https://www.python.org/downloads/
pause
exit /b 1

:run
%PYTHON% "%~dp0scripts\start.py" %*
set "STATUS=%ERRORLEVEL%"
rem After a double click, keep the window open so that an error can be read.
if not "%STATUS%"=="0" if "%~1"=="" pause
exit /b %STATUS%
