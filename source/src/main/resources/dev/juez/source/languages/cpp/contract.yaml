# The program with which LanguageContractTest tries this language.
needs: g++
crash: out_of_range
program: |
  #include <fstream>
  #include <iostream>
  #include <thread>
  #include <vector>
  int depth(int n) { volatile int one = 1; return n ? depth(n - 1) + one : 0; }
  std::vector<char> bytes;
  int main() {
      int task, a, b;
      std::cin >> task >> a >> b;
      if (task == 1) std::thread([&] { a += b; }).join();
      if (task == 2) a = depth(a);
      if (task == 3) {
          std::ifstream("suma.in") >> task >> a >> b;
          std::ofstream("suma.out") << a + b;
      }
      if (task == 4) bytes.assign(a << 20, 1);
      if (task == 5) a = bytes.at(a);
      std::cout << a;
  }
