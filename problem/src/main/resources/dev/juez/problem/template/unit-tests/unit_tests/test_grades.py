import unittest

from grades import best, count_passing


class GradesTest(unittest.TestCase):
    def test_counts_the_pass_mark(self):
        self.assertEqual(count_passing([6, 5, 9], 6), 2, "count_passing([6, 5, 9], 6)")

    def test_counts_nothing_in_an_empty_list(self):
        self.assertEqual(count_passing([], 6), 0, "count_passing([], 6)")

    def test_finds_the_best(self):
        self.assertEqual(best([7, 9, 4]), 9, "best([7, 9, 4])")
