@echo off
rem Starts Paleolithic. The first run sets it up in the user's own folder. Arguments are passed on.
setlocal & chcp 65001 >nul & title Paleolithic
set "GAME=%~dp0game" & set "APP=%LOCALAPPDATA%\paleolithic-app" & set "FAULT=set-up-failed"
set "VENV=%APP%\@BUILD@" & set "PATH=%PATH%;%APP%\uv" & set "UV_UNMANAGED_INSTALL=%APP%\uv"
set "UV_PYTHON_INSTALL_DIR=%APP%\python" & set "UV_CACHE_DIR=%APP%\cache" & set "UV_SYSTEM_CERTS=1"
if not exist "%GAME%\versions.txt" goto packed
if exist "%VENV%\ready" goto play
type "%GAME%\setting-up.txt" 1>&2
uv --version >nul 2>nul || powershell -NoProfile -ExecutionPolicy Bypass -Command "irm @UV@.ps1 | iex"
uv venv --no-project --allow-existing --quiet --python "@PYTHON@" "%VENV%" || goto failed
uv pip install --directory "%GAME%" --python "%VENV%" --no-build --constraint versions.txt @WHEEL@ || goto failed
type nul >"%VENV%\ready"
:play
"%VENV%\Scripts\paleolithic.exe" %*
if not "%~1"=="" exit /b %ERRORLEVEL%
if %ERRORLEVEL%==0 exit /b 0
set "FAULT=game-failed"
:failed
type "%GAME%\%FAULT%.txt" & pause >nul & exit /b 1
:packed
echo 請先在 ZIP 檔上按右鍵，選「解壓縮全部」。First right-click the ZIP and choose Extract All. & pause >nul & exit /b 1
