max_score: 100
score_aggregation: sum
output_validator_args: ["float_tolerance", "1e-6"]
