/* Reads a function's arguments and writes its result; DriverProtocol describes both. It is C and C++ at once, and uses
   none of the string functions, which students are often asked to write themselves. */
#include <stdio.h>
#include <stdlib.h>

struct juez_node {
    char kind;
    int size;
    union {
        struct juez_node *items;
        char *text;
        juez_integer integer;
        double real;
    } as;
};

enum { ARGUMENTS = 5, RESULT_SHAPE = 6, SPARE_ITEMS = 64, SPARE_FOR_ONE = 1 << 20 };

static struct juez_node request;
static struct juez_node characters[256];
static unsigned checksum;

static int hex_digit(int digit) { return digit <= '9' ? digit - '0' : digit - 'a' + 10; }

static void read_text(struct juez_node *node) {
    int room = 0, digit;
    while ((digit = getchar()) != '\n' && digit != EOF) {
        if (node->size == room) {
            room = 2 * room + 8;
            node->as.text = (char *)realloc(node->as.text, room);
        }
        node->as.text[node->size++] = (char)(hex_digit(digit) * 16 + hex_digit(getchar()));
    }
}

static void read_node(struct juez_node *node) {
    char line[1024], again[32];
    int i;
    node->kind = (char)getchar();
    if (node->kind == 's') {
        read_text(node);
        return;
    }
    juez_require_fit(fgets(line, sizeof line, stdin) != NULL);
    for (i = 0; line[i]; i++) {
        checksum += (unsigned char)line[i];
    }
    if (node->kind == '[') {
        node->size = (int)strtoll(line, NULL, 10);
        node->as.items = (struct juez_node *)calloc(node->size + 1, sizeof *node);
        for (i = 0; i < node->size; i++) {
            read_node(&node->as.items[i]);
        }
    } else if (node->kind == 'r') {
        node->as.real = strtod(line, NULL);
    } else {
        node->as.integer = strtoll(line, NULL, 10);
        if (i > 19) {
            sprintf(again, "%lld\n", node->as.integer);
            for (i = 0; again[i]; i++) {
                juez_require_fit(again[i] == line[i]);
            }
        }
    }
}

juez_value juez_argument(juez_integer at) { return juez_item(juez_item(&request, ARGUMENTS), at); }

juez_value juez_result_shape(void) {
    if (juez_item(&request, RESULT_SHAPE)->kind != '[') {
        juez_stop("length");
    }
    return juez_item(&request, RESULT_SHAPE);
}

juez_integer juez_size(juez_value of) { return of->size; }

juez_value juez_item(juez_value of, juez_integer at) {
    if (of->kind == 's') {
        struct juez_node *character = &characters[(unsigned char)of->as.text[at]];
        character->as.integer = of->as.text[at];
        return character;
    }
    /* A wrong result may have more rows than the right one. Each list ends with an empty node. */
    return &of->as.items[at < of->size ? at : of->size];
}

juez_integer juez_integer_of(juez_value of) {
    juez_require_fit(of->kind != 's' || of->size == 1);
    return of->kind == 's' ? of->as.text[0] : of->as.integer;
}

double juez_real_of(juez_value of) { return of->kind == 'r' ? of->as.real : (double)of->as.integer; }

void *juez_new_array(juez_integer items, juez_integer bytes_each) {
#ifdef __SANITIZE_ADDRESS__
    return calloc(items, bytes_each);
#else
    juez_integer spare = bytes_each > 16 ? 1 : SPARE_ITEMS, at;
    unsigned char *array = (unsigned char *)calloc(items + spare, bytes_each);
    /* Very large in some cases and very negative in others, so that neither a maximum nor a minimum survives it. */
    for (at = items * bytes_each; at < (items + spare) * bytes_each; at++) {
        array[at] = checksum % 2 ? 0x7e : at % bytes_each == bytes_each - 1 ? 0xc1 : 0x01;
    }
    return array;
#endif
}

void *juez_new_buffer(juez_integer items, juez_integer bytes_each, juez_integer is_only_one) {
    return calloc(2 * items + (is_only_one ? SPARE_FOR_ONE : SPARE_ITEMS), bytes_each);
}

void juez_require_fit(juez_integer fits) {
    if (!fits) {
        juez_stop("overflow");
    }
}

void juez_start_message(const char *word) { printf("\n\036juez %s\n", word); }

void juez_write_list(juez_integer items) { printf("[%lld\n", items < 0 ? 0 : items); }

void juez_write_integer(juez_integer is_negative, unsigned long long bits) {
    printf(is_negative ? "i-%llu\n" : "i%llu\n", is_negative ? 0 - bits : bits);
}

void juez_write_real(double number) {
    char text[40];
    sprintf(text, "%.15g", number);
    printf(strtod(text, NULL) == number ? "r%.15g\n" : "r%.17g\n", number);
}

void juez_write_boolean(juez_integer truth) { puts(truth ? "b1" : "b0"); }

void juez_write_text(const char *text, juez_integer length) {
    juez_integer at;
    putchar(text ? 's' : 'z');
    for (at = 0; text && (length < 0 ? text[at] != 0 : at < length); at++) {
        printf("%02x", (unsigned char)text[at]);
    }
    putchar('\n');
}

void juez_write_nothing(void) { puts("z"); }

void juez_end_message(void) { fflush(stdout); }

void juez_stop(const char *word) {
    juez_start_message(word);
    juez_end_message();
    _Exit(0);
}

int main(void) {
    read_node(&request);
    juez_call();
    _Exit(0);
}
