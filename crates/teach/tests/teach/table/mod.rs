mod cases;
mod dominance;
mod equilibria;
mod equilibrium_methods;
mod figures;
mod minmax;
mod strategic;
mod zero_sum;
