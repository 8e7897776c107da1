// «right-note»
class Main {
    public static void main(String[] arguments) {
        System.out.println(new java.util.Scanner(System.in).tokens().skip(1).mapToLong(Long::parseLong).sum());
    }
}
