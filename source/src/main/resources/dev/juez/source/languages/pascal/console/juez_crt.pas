{ Stands in for the unit crt: the screen's commands do nothing, and keys come from the case's input. }
unit juez_crt;
{$mode objfpc}

interface

const
  Black = 0; Blue = 1; Green = 2; Cyan = 3; Red = 4; Magenta = 5; Brown = 6; LightGray = 7; DarkGray = 8;
  LightBlue = 9; LightGreen = 10; LightCyan = 11; LightRed = 12; LightMagenta = 13; Yellow = 14; White = 15;
  Blink = 128; BW40 = 0; CO40 = 1; BW80 = 2; CO80 = 3; C40 = 1; C80 = 3;
  ScreenWidth = 80; ScreenHeight = 25; WindMaxX = 80; WindMaxY = 25;

var
  TextAttr: Byte;
  LastMode: Word;
  CheckBreak, CheckEOF: Boolean;

function ReadKey: Char;
function KeyPressed: Boolean;
function WhereX: Byte;
function WhereY: Byte;
procedure ClrScr;
procedure ClrEol;
procedure InsLine;
procedure DelLine;
procedure HighVideo;
procedure LowVideo;
procedure NormVideo;
procedure CursorOn;
procedure CursorOff;
procedure CursorBig;
procedure NoSound;
procedure Sound(Hertz: LongInt);
procedure Delay(Milliseconds: LongInt);
procedure GotoXY(X, Y: LongInt);
procedure Window(Left, Top, Right, Bottom: LongInt);
procedure TextColor(Colour: LongInt);
procedure TextBackground(Colour: LongInt);
procedure TextMode(Mode: LongInt);

implementation

{ Once the input has ended, "Again? (y/n)" gets a no, and a wait for Enter or Escape ends. }
const
  KeysAfterInput = 'nN'#13#27;

var
  KeysGiven: LongInt = 0;

function ReadKey: Char;
begin
  while not Eof(Input) do
  begin
    Read(Input, Result);
    if Result > ' ' then
    begin
      if Eoln(Input) then ReadLn(Input);
      Exit;
    end;
  end;
  Result := KeysAfterInput[KeysGiven mod Length(KeysAfterInput) + 1];
  Inc(KeysGiven);
end;

function KeyPressed: Boolean; begin Result := True end;
function WhereX: Byte; begin Result := 1 end;
function WhereY: Byte; begin Result := 1 end;
procedure ClrScr; begin end;
procedure ClrEol; begin end;
procedure InsLine; begin end;
procedure DelLine; begin end;
procedure HighVideo; begin end;
procedure LowVideo; begin end;
procedure NormVideo; begin end;
procedure CursorOn; begin end;
procedure CursorOff; begin end;
procedure CursorBig; begin end;
procedure NoSound; begin end;
procedure Sound(Hertz: LongInt); begin end;
procedure Delay(Milliseconds: LongInt); begin end;
procedure GotoXY(X, Y: LongInt); begin end;
procedure Window(Left, Top, Right, Bottom: LongInt); begin end;
procedure TextColor(Colour: LongInt); begin end;
procedure TextBackground(Colour: LongInt); begin end;
procedure TextMode(Mode: LongInt); begin end;

end.
