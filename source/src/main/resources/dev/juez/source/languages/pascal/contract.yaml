# The program with which LanguageContractTest tries this language.
needs: fpc
slow: true
crash: Runtime error 200
program: |
  program tarea;
  var task, a, b: longint; f: text; bytes: pointer;
  function depth(n: longint): longint;
  begin if n = 0 then depth := 0 else depth := depth(n - 1) + 1 end;
  begin
    readln(task, a, b);
    case task of
      1: a := a + b;
      2: a := depth(a);
      3: begin
           assign(f, 'suma.in'); reset(f); readln(f, task, a, b); close(f);
           assign(f, 'suma.out'); rewrite(f); writeln(f, a + b); close(f)
         end;
      4: begin getmem(bytes, a shl 20); fillchar(bytes^, a shl 20, 1) end;
      5: a := a div b
    end;
    writeln(a)
  end.
