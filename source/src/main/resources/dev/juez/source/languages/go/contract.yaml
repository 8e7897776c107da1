# The program with which LanguageContractTest tries this language.
needs: go
slow: true
crash: divide by zero
program: |
  package tarea
  import ("bytes"; "fmt"; "os")
  func depth(n int) int { if n == 0 { return 0 }; return depth(n-1) + 1 }
  func main() {
      var task, a, b int
      fmt.Scan(&task, &a, &b)
      switch task {
      case 1: a += b
      case 2: a = depth(a)
      case 3:
          in, _ := os.Open("suma.in")
          fmt.Fscan(in, &task, &a, &b)
          os.WriteFile("suma.out", []byte(fmt.Sprintln(a+b)), 0644)
      case 4: a = len(bytes.Repeat([]byte{1}, a<<20)) >> 20
      case 5: a /= b
      }
      fmt.Println(a)
  }
