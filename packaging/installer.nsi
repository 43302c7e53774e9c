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
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "${APP}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Removing)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; Windows picks among these by the user's language. The first serves for any other.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish
!insertmacro MUI_LANGUAGE French

LangString Welcome ${LANG_ENGLISH} "This installs Cosmos ${VERSION} for you alone, and needs no administrator.$\r$\n$\r$\nAn earlier version is replaced. Saved games are kept."
LangString Welcome ${LANG_GERMAN} "Cosmos ${VERSION} wird nur für dich installiert, ohne Administratorrechte.$\r$\n$\r$\nEine ältere Version wird ersetzt. Gespeicherte Partien bleiben erhalten."
LangString Welcome ${LANG_SPANISH} "Cosmos ${VERSION} se instala solo para ti, sin permisos de administrador.$\r$\n$\r$\nSi hay una versión anterior, se sustituye. Las partidas guardadas se conservan."
LangString Welcome ${LANG_FRENCH} "Cosmos ${VERSION} s’installe pour toi uniquement, sans droits d’administrateur.$\r$\n$\r$\nToute version antérieure est remplacée. Les parties enregistrées sont conservées."
LangString Removing ${LANG_ENGLISH} "This removes Cosmos. Your saved games are kept."
LangString Removing ${LANG_GERMAN} "Cosmos wird entfernt. Deine gespeicherten Partien bleiben erhalten."
LangString Removing ${LANG_SPANISH} "Se va a quitar Cosmos. Tus partidas guardadas se conservan."
LangString Removing ${LANG_FRENCH} "Cosmos va être supprimé. Tes parties enregistrées sont conservées."
LangString CloseFirst ${LANG_ENGLISH} "Close Cosmos first."
LangString CloseFirst ${LANG_GERMAN} "Schließe zuerst Cosmos."
LangString CloseFirst ${LANG_SPANISH} "Cierra Cosmos primero."
LangString CloseFirst ${LANG_FRENCH} "Ferme d’abord Cosmos."
LangString StillOpen ${LANG_ENGLISH} "Cosmos is still open."
LangString StillOpen ${LANG_GERMAN} "Cosmos ist noch geöffnet."
LangString StillOpen ${LANG_SPANISH} "Cosmos sigue abierto."
LangString StillOpen ${LANG_FRENCH} "Cosmos est encore ouvert."
LangString TooOld ${LANG_ENGLISH} "Cosmos needs 64-bit Windows 10 (version 1809) or newer."
LangString TooOld ${LANG_GERMAN} "Cosmos braucht Windows 10 (Version 1809) mit 64 Bit oder neuer."
LangString TooOld ${LANG_SPANISH} "Cosmos necesita Windows 10 de 64 bits (versión 1809) o posterior."
LangString TooOld ${LANG_FRENCH} "Cosmos nécessite Windows 10 64 bits (version 1809) ou plus récent."
LangString SavedGame ${LANG_ENGLISH} "Cosmos saved game"
LangString SavedGame ${LANG_GERMAN} "Gespeicherte Cosmos-Partie"
LangString SavedGame ${LANG_SPANISH} "Partida guardada de Cosmos"
LangString SavedGame ${LANG_FRENCH} "Partie enregistrée de Cosmos"

; A running program cannot be opened for writing, nor replaced.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDCANCEL`
      Abort "$(StillOpen)"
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
    MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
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
  WriteRegStr HKCU "${CLASSES}\Cosmos.Game" "" "$(SavedGame)"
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
