// «wrong-note»
class Main {
    public static void main(String[] arguments) {
        var numbers = new java.util.Scanner(System.in).tokens().skip(1);
        System.out.println(Math.abs(numbers.mapToLong(Long::parseLong).sum()));
    }
}
