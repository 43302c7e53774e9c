; Installs for one user. windows.py defines VERSION, FILES, ICON and OUTPUT.
; Saved games are in %APPDATA%\Cosmos, which this script never touches.
Unicode true
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define FOLDER "$LOCALAPPDATA\Programs\Cosmos"
!define APP "$INSTDIR\cosmosw.exe"
; Windows keeps this folder on each user's PATH, so PATH itself needs no editing.
!define COMMAND "$LOCALAPPDATA\Microsoft\WindowsApps\cosmos.cmd"
!define CLASSES "Software\Classes"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Cosmos"

Name "Cosmos"
OutFile "${OUTPUT}"
BrandingText "Cosmos ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Cosmos"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Cosmos Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright ""

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "This installs Cosmos ${VERSION} for you alone, and needs no administrator.$\r$\n$\r$\nAn earlier version is replaced. Saved games are kept."
!define MUI_FINISHPAGE_RUN "${APP}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes Cosmos. Your saved games are kept."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program cannot be opened for writing, nor replaced.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Close Cosmos first." /SD IDCANCEL IDCANCEL`
      Abort "Cosmos is still open."
    ${EndIf}
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed "${APP}"
  !insertmacro WaitUntilClosed "$INSTDIR\cosmos.exe"
  RMDir /r "$INSTDIR\_internal"
  Delete "${APP}"
  Delete "$INSTDIR\cosmos.exe"
!macroend

; The folder is fixed, so removing can never empty one that holds something else.
Function .onInit
  StrCpy $INSTDIR "${FOLDER}"
  ${IfNot} ${AtLeastBuild} 17763
  ${OrIfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "Cosmos needs 64-bit Windows 10 (version 1809) or newer." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Function un.onInit
  StrCpy $INSTDIR "${FOLDER}"
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Cosmos.lnk" "${APP}"

  ; The variable is left for cmd to expand, since a user's name may not fit its code page.
  CreateDirectory "$LOCALAPPDATA\Microsoft\WindowsApps"
  FileOpen $0 "${COMMAND}" w
  FileWrite $0 '@"%LOCALAPPDATA%\Programs\Cosmos\cosmos.exe" %*$\r$\n'
  FileClose $0

  WriteRegStr HKCU "${CLASSES}\.cosmos" "" "Cosmos.Game"
  WriteRegStr HKCU "${CLASSES}\Cosmos.Game" "" "Cosmos saved game"
  WriteRegStr HKCU "${CLASSES}\Cosmos.Game\DefaultIcon" "" "${APP},0"
  WriteRegStr HKCU "${CLASSES}\Cosmos.Game\shell\open\command" "" '"${APP}" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${LISTING}" DisplayName "Cosmos"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${APP},0"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Cosmos.lnk"
  Delete "${COMMAND}"

  ; Another program may have taken the extension since.
  ReadRegStr $0 HKCU "${CLASSES}\.cosmos" ""
  ${If} $0 == "Cosmos.Game"
    DeleteRegKey HKCU "${CLASSES}\.cosmos"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\Cosmos.Game"
  DeleteRegKey HKCU "${LISTING}"
  ${RefreshShellIcons}
SectionEnd
