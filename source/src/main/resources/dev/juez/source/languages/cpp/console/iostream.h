/* The header of compilers from before namespaces. */
#include <iostream>
using namespace std;
