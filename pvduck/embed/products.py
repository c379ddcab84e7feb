"""Run a model's matrix products on oneDNN, which comes with PyTorch.

PyTorch's default on x86 is Intel's MKL, which leaves half of the speed of an AMD CPU unused.
"""

from functools import partial

import torch
from torch.backends import mkl, mkldnn


def quicken_products(network: torch.nn.Module, device: str) -> None:
    """The network can then no longer be trained or moved."""
    if device == "cpu" and mkl.is_available() and mkldnn.is_available():
        for part in network.modules():
            if type(part) is torch.nn.Linear and part.bias is not None:
                weight, bias = (one.detach().to_mkldnn() for one in (part.weight, part.bias))
                vars(part)["forward"] = partial(_linear, weight, bias)


def _linear(weight: torch.Tensor, bias: torch.Tensor, rows: torch.Tensor) -> torch.Tensor:
    return torch.nn.functional.linear(rows.to_mkldnn(), weight, bias).to_dense()
