namespace JuezConsole
{
    using System;

    /// Stands in for the members of Console that need a terminal. Keys come from the case's input.
    static class Screen
    {
        // Once the input has ended, "Again? (y/n)" gets a no, and a wait for Enter or Escape ends.
        const string KeysAfterInput = "nN\r\u001b";
        static int keysGiven;

        public static string Title = "";
        public static ConsoleColor ForegroundColor, BackgroundColor;
        public static bool CursorVisible, KeyAvailable = true;
        public static int CursorLeft, CursorTop, WindowWidth = 80, WindowHeight = 25, BufferWidth = 80, BufferHeight = 25;
        public static System.Text.Encoding InputEncoding = Console.InputEncoding, OutputEncoding = Console.OutputEncoding;

        public static void Pause(object intercept = null) { }
        public static void Clear() { }
        public static void ResetColor() { }
        public static void Beep(int frequency = 0, int duration = 0) { }
        public static void SetCursorPosition(int left, int top) { }
        public static void SetWindowSize(int width, int height) { }
        public static void SetBufferSize(int width, int height) { }

        public static ConsoleKeyInfo ReadKey(bool intercept = false)
        {
            int read;
            do read = Console.In.Read(); while (read >= 0 && read <= ' ');
            if (Console.In.Peek() == '\n') Console.In.Read();
            char key = read < 0 ? KeysAfterInput[keysGiven++ % KeysAfterInput.Length] : (char) read;
            return new ConsoleKeyInfo(key, key < 128 ? (ConsoleKey) char.ToUpperInvariant(key) : 0, false, false, false);
        }
    }
}
