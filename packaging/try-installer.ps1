# Installs the Setup.exe in dist/, tests it, upgrades it and removes it. For a machine with no Cosmos on it.
$ErrorActionPreference = 'Stop'
$setup = (Get-Item "$PSScriptRoot\..\dist\*-Setup.exe").FullName
$app = "$env:LOCALAPPDATA\Programs\Cosmos"
$games = "$env:APPDATA\Cosmos\games"
$command = "$env:LOCALAPPDATA\Microsoft\WindowsApps\cosmos.cmd"
$installed = "$app\cosmosw.exe", $command, 'HKCU:\Software\Classes\.cosmos',
    "$([Environment]::GetFolderPath('Programs'))\Cosmos.lnk"

# PowerShell does not otherwise wait for a program with a window, nor for the uninstaller's copy of itself.
function Run($program, $arguments) {
    # The windowed program gets no streams, as from the Start menu.
    $options = @{ NoNewWindow = $program -like '*\cosmos.exe'; WorkingDirectory = $env:TEMP }
    $status = (Start-Process $program $arguments -Wait -PassThru @options).ExitCode
    if ($status -ne 0) { throw "$program $arguments failed with status $status." }
}

Run $setup '/S'
foreach ($path in $installed) { if (-not (Test-Path $path)) { throw "Setup did not make $path." } }
& $command simulate twinkle --bots 'easy,easy' --games 2 --save $games
if ($LASTEXITCODE -ne 0) { throw 'The command line failed.' }
Run "$app\cosmos.exe" 'self-test'

Run $setup '/S'
Run "$app\cosmosw.exe" 'self-test'

Run "$app\Uninstall.exe" '/S'
foreach ($path in $installed + $app) { if (Test-Path $path) { throw "Uninstalling left $path." } }
if (@(Get-ChildItem "$games\twinkle-0-*.cosmos").Count -ne 2) { throw 'Saved games were lost.' }
