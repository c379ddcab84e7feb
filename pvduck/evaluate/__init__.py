"""Compare rankings and scores with gold lists and human ratings."""
