@echo off
rem A double-click on this file installs proto-hockey, the first time, and opens it in the browser.
setlocal
title proto-hockey
pushd "%~dp0"
if not exist ratings\launcher.py goto not_unzipped

rem Python 3.13 comes first, because numba can be had for it on every kind of computer.
rem A suitable Python answers 75, which no missing program or stand-in for Python does.
set "suitable=import sys; sys.exit(75 if sys.version_info >= (3, 11) and sys.maxsize > 2**32 else 1)"
set "python=py -3.13"
%python% -c "%suitable%" <nul >nul 2>nul
if %errorlevel% equ 75 goto launch
set "python=py -3"
%python% -c "%suitable%" <nul >nul 2>nul
if %errorlevel% equ 75 goto launch
set "python=python"
%python% -c "%suitable%" <nul >nul 2>nul
if %errorlevel% equ 75 goto launch

echo proto-hockey needs Python 3.11 or newer, in its 64-bit form.
echo This computer has no Python, or only an older or 32-bit one.
echo.
echo Install Python 3.13 from https://www.python.org/downloads/windows/
echo and then double-click this file again.
goto failed

:not_unzipped
echo This file must stay in proto-hockey's folder.
echo If that is a ZIP file, right-click it and choose Extract All. Then start from the new folder.
goto failed

:launch
%python% -I ratings\launcher.py %*
if %errorlevel% equ 0 goto done

:failed
echo.
pause
popd
exit /b 1

:done
popd
