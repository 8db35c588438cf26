mod bimatrix;
mod bimatrix_methods;
mod cases;
mod conditions;
mod dominance;
mod minmax;
mod zero_sum;
mod zero_sum_methods;
