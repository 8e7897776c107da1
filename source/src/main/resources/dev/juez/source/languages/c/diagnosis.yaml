# With the first three, a warning is at the student's line and not inside an inlined printf or operator<<.
warning_flags: [-Og, -fno-inline, -U_FORTIFY_SOURCE,
                -Wuninitialized, -Wformat, -Wreturn-type, -Wparentheses, -Wempty-body, -Wmisleading-indentation]
# A call to a function that does not exist is a warning, and then an error of the linker, which has no line.
compiler_error: '^(?<file>[^\s:][^:\n]*+):(?<line>\d++):(?:\d++:)? (?:(?:fatal )?error: |warning: (?=implicit declaration of function .(?<called>\w++)(?s:.*)undefined reference to .\k<called>\b))(?<text>.*)'
compiler_errors:
  missing-semicolon: 'expected (?:.,. or )?.;.|expected initializer before'
  unclosed-text: 'missing terminating'
  unbalanced-brackets: 'at end of input|expected .[)}\]].|expected (?:declaration|identifier or .\(.|unqualified-id) before .}|extraneous closing'
  stray-character: 'stray .|extended character'
  unknown-name: '^(?=.*(?:undeclared|was not declared|implicit declaration|unknown type name|does not name a type))[\w ]*+\W(?<name>\w++)'
  declared-twice: 'redeclaration of|redefinition of|conflicting (?:types|declaration)'
  wrong-arguments: 'too (?:few|many) arguments|no matching function'
  reversed-arrows: 'no match for .operator(?:<<.*operand types are .std::(?:basic_)?istream|>>.*operand types are .std::(?:basic_)?ostream)'
  wrong-type: 'invalid operands|invalid conversion|cannot convert|incompatible type|no match for .operator'
  else-without-if: '.else. without a previous'
  unknown-import: 'No such file or directory|file not found'
compiler_warning: '^(?<file>[^\s:][^:\n]*+):(?<line>\d++):(?:\d++:)? warning: (?<text>.*)'
compiler_warnings:
  # printf takes a pointer for %s too, and scanf("%s", &text) works.
  missing-ampersand: 'format (?!.%s).* type .[\w ]+ \*.,? but (?:the )?argument (?:\d+ )?has type .[\w ]+\W \[-Wformat'
  wrong-format: 'format (?!.*char \(\*\)\[).* but (?:the )?argument .*\[-Wformat'
  missing-return: '(?:control reaches end|no return statement|does not return a value).*\[-Wreturn-type'
  unset-variable: '^(?:variable )?.(?<name>[A-Za-z_]\w*+).* uninitialized'
  assignment-in-condition: 'assignment (?:used as truth value|as a condition)'
  empty-body: '\[-Wempty-body|\[-Wmisleading-indentation'
stack_frame: '(?<![^\s])(?<file>[^\s:]++):(?<line>\d++)'
run_errors:
  index-out-of-bounds: 'index \S+ out of bounds|buffer.(?:over|under)flow|container-overflow|unknown-crash|insufficient space|out_of_range|Assertion .*(?:size\(\)|empty\(\))'
  division-by-zero: 'division by zero|AddressSanitizer: FPE'
  overflow: 'signed integer overflow|cannot be represented in type|outside the range of representable|shift exponent'
  missing-return: 'reached the end of a value-returning function'
  endless-recursion: 'stack-overflow'
  bad-pointer: 'null pointer|misaligned address|use-after-|attempting (?:double-)?free|AddressSanitizer: SEGV'
  not-a-number: 'std::invalid_argument'
