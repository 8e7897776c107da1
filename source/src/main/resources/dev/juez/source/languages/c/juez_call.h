/* What the code that calls a student's function may use. It follows her source, so it needs no header, and it avoids
   the word for a plain integer, which she may have redefined. */
typedef long long juez_integer;
typedef const struct juez_node *juez_value;

void juez_call(void);

juez_value juez_argument(juez_integer juez_at);
/* A list as long as the right result. */
juez_value juez_result_shape(void);
/* A string counts as a list of characters. */
juez_integer juez_size(juez_value juez_of);
juez_value juez_item(juez_value juez_of, juez_integer juez_at);
juez_integer juez_integer_of(juez_value juez_of);
double juez_real_of(juez_value juez_of);

/* Room for an array. What lies past its end is not zero, so that reading it gives a wrong result. */
void *juez_new_array(juez_integer juez_items, juez_integer juez_bytes_each);
/* Zeroed room for that many items and many more: for a string, or for a result. */
void *juez_new_buffer(juez_integer juez_items, juez_integer juez_bytes_each, juez_integer juez_is_only_one);
void juez_require_fit(juez_integer juez_fits);

void juez_start_message(const char *juez_word);
void juez_write_list(juez_integer juez_items);
void juez_write_integer(juez_integer juez_is_negative, unsigned long long juez_bits);
void juez_write_real(double juez_number);
void juez_write_boolean(juez_integer juez_truth);
/* With a negative length, the text ends at its first zero. */
void juez_write_text(const char *juez_text, juez_integer juez_length);
void juez_write_nothing(void);
void juez_end_message(void);
/* Sends a last message that has no value. */
void juez_stop(const char *juez_word);
