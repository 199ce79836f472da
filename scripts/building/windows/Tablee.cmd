@echo off
rem Opens the table. Arguments go to the tablee command.
if exist "%~dp0python\python.exe" goto run
echo Il faut d'abord extraire le dossier : clic droit sur le fichier zip, puis "Extraire tout".
echo Unzip the folder first: right-click the zip file, then "Extract All".
pause
exit /b 1

:run
"%~dp0python\python.exe" -m tablee.cli.double_click %*
